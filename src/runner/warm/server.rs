//! One runtime that stays up, and the lines that are exchanged with it.
//!
//! It runs in a room of its own, where the copy holds the text to run. Requests go to its standard
//! input, and each has one reply on its standard output.
//!
//! | request | reply |
//! |---|---|
//! | `load original`, `load edited` | `loaded`, or `rejected` |
//! | `run MILLISECONDS` | `ENDING MICROSECONDS PEAK_BYTES STATE` |
//!
//! A case reads `.baem/in`, and appends to `.baem/out` and `.baem/err`. `ENDING` is its exit code,
//! `late`, or a signal's name. `STATE` is `ready`, `spent` if the case could not be cleared away, or
//! `shared` if it is ready and the peak is that of all its cases so far.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, PipeWriter, Read, Seek, Write};
use std::process::Stdio;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::launch::Launch;
use super::reply::Reply;
use super::{Case, Refusal};
use crate::program::{Exit, Limit, Limits, Run};
use crate::runner::capture::{Capture, Streams};
use crate::runner::confine::Rights;
use crate::runner::registry::{self, Folder};
use crate::runner::tree::Tree;
use crate::runner::watch::Watch;
use crate::runner::workshop::{COMPILER_LIMITS, Workshop, replace};

const LONGEST_REPLY: u64 = 200;
const DESK: &str = ".baem";
const DESK_FILES: [&str; 3] = ["in", "out", "err"];

pub struct Server {
    /// None once it has been ended.
    tree: Option<Arc<Tree>>,
    requests: PipeWriter,
    replies: Receiver<String>,
    input: File,
    streams: Streams,
    /// The text that it has compiled.
    loaded: Option<String>,
    room: Folder,
}

impl Server {
    pub fn start(workshop: &Workshop, launch: &Launch) -> io::Result<Self> {
        let room = workshop.room(None)?;
        let desk = room.path().join(DESK);
        fs::create_dir(&desk)?;
        let [input, output, errors] = DESK_FILES.map(|name| File::create_new(desk.join(name)));
        let (input, output, errors) = (input?, output?, errors?);
        let streams = Streams { output: Capture::new(output), errors: Capture::new(errors) };

        let ((its_input, requests), (from_it, its_output)) = (io::pipe()?, io::pipe()?);
        let (sender, replies) = mpsc::sync_channel(1);
        // Only a thread can wait for a pipe with a timeout on every system.
        thread::Builder::new().spawn(move || {
            let mut from_it = BufReader::new(from_it);
            loop {
                let mut line = String::new();
                let read = from_it.by_ref().take(LONGEST_REPLY).read_line(&mut line);
                if !matches!(read, Ok(1..)) || sender.send(line).is_err() {
                    return;
                }
            }
        })?;
        let rights = Rights::of_program();
        let mut command = workshop.program(&rights, &launch.argv, room.path());
        command.stdin(its_input).stdout(its_output).stderr(Stdio::null());
        let tree = Some(registry::start(rights, &mut command, launch.memory_limit)?);
        Ok(Self { tree, requests, replies, input, streams, loaded: None, room })
    }

    pub fn is_ready(&self) -> bool {
        self.tree.is_some()
    }

    pub fn holds(&self, text: &str) -> bool {
        self.loaded.as_deref() == Some(text)
    }

    pub fn run(
        &mut self,
        workshop: &Workshop,
        launch: &Launch,
        case: &Case,
    ) -> Result<Run, Refusal> {
        let result =
            self.load(workshop, case.text).and_then(|()| self.play(workshop, launch, case));
        if matches!(result, Err(Refusal::RunItFresh)) {
            self.end();
        }
        result
    }

    fn load(&mut self, workshop: &Workshop, text: &str) -> Result<(), Refusal> {
        if self.holds(text) {
            return Ok(());
        }
        self.loaded = None;
        self.streams.output.forget()?;
        self.streams.errors.forget()?;
        replace(&self.room.path().join(&workshop.copy), text)?;
        let which = if text == workshop.source.text { "original" } else { "edited" };
        match self.ask(&format!("load {which}\n"), COMPILER_LIMITS)?.as_deref().map(str::trim) {
            Ok("loaded") => self.loaded = Some(text.into()),
            Ok("rejected") if which == "edited" => return Err(Refusal::DoesNotCompile),
            _ => return Err(Refusal::RunItFresh),
        }
        Ok(())
    }

    fn play(&mut self, workshop: &Workshop, launch: &Launch, case: &Case) -> Result<Run, Refusal> {
        self.lay_out(workshop, case)?;
        let limits = case.limits;
        let watched = Limits {
            time: limits.time + launch.spare_time,
            memory: limits.memory + launch.spare_memory,
            ..limits
        };
        let reply = match self.ask(&format!("run {}\n", limits.time.as_millis().max(1)), watched)? {
            Ok(line) => Reply::parse(&line, limits).ok_or(Refusal::RunItFresh)?,
            // The memory may be that of earlier cases.
            Err(Limit::Memory) => return Err(Refusal::RunItFresh),
            Err(limit) => {
                let time = if limit == Limit::Time { limits.time } else { Duration::ZERO };
                Reply { exit: Exit::Over(limit), time, is_spent: true }
            }
        };
        if reply.is_spent {
            self.end();
        }

        let is_flood = self.streams.exceed(limits.output);
        let exit = if is_flood { Exit::Over(Limit::Output) } else { reply.exit };
        let run = Run { is_warm: true, ..self.streams.collect(exit, reply.time, limits.kept)? };
        let run = workshop.complete(run, self.room.path(), case.with_files.then_some(case.input));
        self.clear_away(workshop)?;
        Ok(run)
    }

    /// Removes what a case has left in the room. Fails if it has taken the desk's files away.
    fn clear_away(&self, workshop: &Workshop) -> io::Result<()> {
        for entry in fs::read_dir(self.room.path())? {
            let entry = entry?;
            if ![DESK, "package.json", &workshop.copy].iter().any(|&own| entry.file_name() == own) {
                fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()))?;
            }
        }
        let desk = self.room.path().join(DESK);
        DESK_FILES.iter().try_for_each(|name| fs::metadata(desk.join(name)).map(drop))
    }

    /// Puts the input where the case will look for it.
    fn lay_out(&mut self, workshop: &Workshop, case: &Case) -> io::Result<()> {
        self.input.rewind()?;
        self.input.write_all(case.input.as_bytes())?;
        self.input.set_len(case.input.len() as u64)?;
        self.streams.output.forget()?;
        self.streams.errors.forget()?;
        if case.with_files {
            workshop.fill_files(self.room.path(), case.input)?;
        }
        Ok(())
    }

    /// The reply, or the limit that was broken before one came.
    fn ask(&self, request: &str, limits: Limits) -> Result<Result<String, Limit>, Refusal> {
        let tree = self.tree.as_ref().ok_or(Refusal::RunItFresh)?;
        (&self.requests).write_all(request.as_bytes())?;
        let watch = Watch { tree, streams: &self.streams, limits, has_run_before: true };
        let reply = watch.until(|pause| match self.replies.recv_timeout(pause) {
            Err(RecvTimeoutError::Timeout) => None,
            received => Some(received.ok()),
        });
        reply.transpose().ok_or(Refusal::RunItFresh)
    }

    fn end(&mut self) {
        if let Some(tree) = self.tree.take() {
            let _ = registry::finish(&tree);
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.end();
    }
}
