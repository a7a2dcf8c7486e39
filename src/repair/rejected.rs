//! A source that does not compile: one complaint after another is answered, and then it goes on as
//! any other.

use super::{Edit, Patch, Patient, Rank, Repair, complaint, search};
use crate::complaints::Complaint;
use crate::generate::{self, SAMPLES};
use crate::program::{Batch, Built, Program, Run, Source, Start, Subject};
use crate::syntax::Tree;

const MOST_COMPLAINTS: usize = 8;

type AnyBuilt = Built<Box<dyn Program>>;

/// `build` builds a source as the learner's own was built, or gives None if the machine cannot.
pub fn repair_rejected(
    source: &Source,
    words: &str,
    build: &dyn Fn(Source) -> Option<AnyBuilt>,
) -> Option<Repair> {
    let (mut patch, mut complaint) = (Patch::default(), Complaint::of_compiler(words, source));
    let with_files = !source.files.is_empty();
    for _ in 0..MOST_COMPLAINTS {
        let tree = Tree::study(&patch.apply(&source.original), source.language)?;
        let answers = complaint::answers(&tree, &complaint);
        let is_choice = answers.len() > 1;
        let mut best: Option<(Gain, Patch, AnyBuilt)> = None;
        for (why, splices) in answers {
            let patch = patch.then(&tree.text, &[Edit { why, splices, rank: Rank::Sure }]);
            let built = build(source.edited(&patch.apply(&source.original)))?;
            let gain = match &built {
                Built::Rejected { source, compiler_words } => {
                    let now = Complaint::of_compiler(compiler_words, source);
                    if (&now.message, now.line) == (&complaint.message, complaint.line) {
                        continue;
                    }
                    Gain::NextComplaint(now.line)
                }
                // Nothing may run unconfined before its names have been looked at.
                Built::Ready(program)
                    if is_choice
                        && program.build().is_confined
                        && !plays_a_sample(&**program, with_files) =>
                {
                    Gain::Compiles
                }
                Built::Ready(_) => Gain::Plays,
            };
            if best.as_ref().is_none_or(|(most, ..)| gain > *most) {
                best = Some((gain, patch, built));
            }
            if gain == Gain::Plays {
                break;
            }
        }
        match best {
            None => break,
            Some((_, further, Built::Rejected { source, compiler_words })) => {
                (patch, complaint) = (further, Complaint::of_compiler(&compiler_words, &source));
            }
            Some((_, patch, Built::Ready(program))) => {
                let subject = Subject { program: &*program, with_files };
                let (failing, run) = (&generate::parse(SAMPLES[0]), &Run::default());
                let patient = Patient {
                    subject,
                    failing,
                    run,
                    passing: &[],
                    mistakes: &[],
                    seen: None,
                    draft: None,
                };
                return search(&patient, source, patch.required());
            }
        }
    }
    Some(Repair::NotFound)
}

/// How far an answer gets. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gain {
    /// With its line.
    NextComplaint(Option<usize>),
    Compiles,
    Plays,
}

fn plays_a_sample(program: &dyn Program, with_files: bool) -> bool {
    let sample = generate::parse(SAMPLES[1]);
    let (inputs, start) = (&[sample.to_string()], Start::Fresh);
    let runs =
        program.run(&Batch { inputs, start, with_files, patience: None, stops: &|_, _| false });
    let printed = runs.ok().and_then(|runs| runs.first()?.number());
    printed == Some(crate::solve(&sample).second as i64)
}
