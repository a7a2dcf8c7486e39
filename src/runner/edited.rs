//! Runs another text in place of the program's own.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use super::{Local, warm};
use crate::program::{Built, Limits, Run, Source, Start, Trouble};

/// The texts that were last built afresh, each with its program if it compiled.
#[derive(Default)]
pub struct Builds(Mutex<VecDeque<(String, Option<Arc<Local>>)>>);

impl Local {
    /// None if `copy` does not compile.
    pub(super) fn run_edited(
        &self,
        servers: Option<&warm::Servers>,
        copy: &Source,
        input: &str,
        with_files: bool,
        limits: Limits,
    ) -> Result<Option<Run>, Trouble> {
        if let Some((servers, workshop)) = servers.zip(self.workshop.as_ref()) {
            match servers.run(workshop, &warm::Case { text: &copy.text, input, with_files, limits })
            {
                Ok(run) => return Ok(Some(run)),
                Err(warm::Refusal::DoesNotCompile) => return Ok(None),
                Err(warm::Refusal::RunItFresh) => {}
            }
        }
        let run = self.built(copy)?.map(|program| program.run_fresh(input, with_files, limits));
        Ok(run.transpose()?)
    }

    fn built(&self, copy: &Source) -> Result<Option<Arc<Self>>, Trouble> {
        let text = &copy.text;
        let builds = || self.edited.0.lock().expect("no thread panics");
        if let Some((_, program)) = builds().iter().find(|(built, _)| built == text) {
            return Ok(program.clone());
        }
        let program =
            match Self::compile_for(Start::Fresh, copy.clone(), self.build.limits, self.threads)? {
                Built::Ready(program) => Some(Arc::new(program)),
                Built::Rejected { .. } => None,
            };
        let mut builds = builds();
        builds.truncate(self.threads + 2);
        builds.push_front((text.into(), program.clone()));
        Ok(program)
    }
}
