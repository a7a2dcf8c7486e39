//! Compiles copies of a C or C++ program many at a time, and runs each in a process of its own.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use super::{spread, until_stopped};
use crate::native::bundle;
use crate::program::edits::Tryout;
use crate::program::{Exit, Run, Source};
use crate::runner::confine::Rights;
use crate::runner::registry::Folder;
use crate::runner::workshop::{COMPILER_LIMITS, Workshop, command};
use crate::runner::{Local, process};

/// They need no library, so MinGW has them too.
const BOUNDS_CHECKS: [&str; 3] =
    ["-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-D_GLIBCXX_ASSERTIONS"];

struct Builder<'a> {
    program: &'a Local,
    workshop: &'a Workshop,
    tryout: &'a Tryout<'a>,
    flags: Vec<OsString>,
}

pub fn try_copies(
    program: &Local,
    workshop: &Workshop,
    tryout: &Tryout,
) -> io::Result<Vec<Vec<Run>>> {
    let mut flags = program.recipe.flags.clone();
    flags.extend(["-O0", "-pipe"].map(OsString::from));
    flags.extend(BOUNDS_CHECKS.iter().filter(|_| tryout.checks_bounds).map(OsString::from));
    let builder = Builder { program, workshop, tryout, flags };

    // What a stray index finds depends on a copy's neighbours, so they must not depend on the
    // number of cores.
    let size = tryout.copies.len().div_ceil(2).clamp(4, 80);
    let bundles: Vec<&[Source]> = tryout.copies.chunks(size).collect();
    let runs = spread(&bundles, program.threads, |copies| builder.try_bundle(copies))?;
    Ok(runs.into_iter().flatten().collect())
}

impl Builder<'_> {
    /// The inner error is all that the compiler said.
    fn compile(&self, folder: &Path, arguments: &[OsString]) -> io::Result<Result<(), String>> {
        let mut compiler = command(&self.program.recipe.tool, folder);
        compiler.args(arguments).args(&self.flags);
        let (exit, _, streams) =
            process::run_to_files(Rights::Users, &mut compiler, "", COMPILER_LIMITS)?;
        Ok(if exit == Exit::Normal { Ok(()) } else { Err(streams.errors.whole()?) })
    }

    fn try_bundle(&self, copies: &[Source]) -> io::Result<Vec<Vec<Run>>> {
        let folder = Folder::new()?;
        let binary = folder.path().join(format!("copies{EXE_SUFFIX}"));
        let built = self.build(copies, folder.path(), &binary)?;
        let run = |number: usize, input: &str| {
            let argv = [binary.clone().into(), number.to_string().into()];
            self.workshop.run(&argv, input, self.tryout.with_files, self.program.build.limits)
        };
        let runs_of = |number: usize| {
            until_stopped(self.tryout, |input| {
                built.contains(&number).then(|| run(number, input)).transpose()
            })
        };
        (0..copies.len()).map(runs_of).collect()
    }

    /// The numbers of the copies that are in `binary`.
    fn build(&self, copies: &[Source], folder: &Path, binary: &Path) -> io::Result<Vec<usize>> {
        let name = &self.workshop.copy;
        let built = bundle::build(copies, |text| {
            fs::write(folder.join(name), text)?;
            self.compile(folder, &[name.into(), "-o".into(), binary.into()])
        })?;
        Ok(built.map(|((), numbers)| numbers).unwrap_or_default())
    }
}
