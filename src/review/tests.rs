//! Verdicts and names of programs that are only functions.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::diagnose::Diagnosis;
use crate::generate::{self, SUITE_LENGTH, default_suite};
use crate::judge::*;
use crate::mistakes::Mistake;
use crate::program::{Batch, Behaviour, Build, Exit, Limit, Limits, Run, Start};
use crate::program::{Program, Trouble};
use crate::program::{checks::Checker, edits::Editor};
use crate::puzzle::Puzzle;
use crate::solve;

fn run_of(behaviour: Behaviour) -> Run {
    match behaviour {
        Behaviour::Prints(number) => Run { output: format!("{number}\n"), ..Run::default() },
        Behaviour::PrintsNoNumber => Run::default(),
        Behaviour::Crashes => Run { exit: Exit::Signal("SIGSEGV".into()), ..Run::default() },
    }
}

fn right(puzzle: &Puzzle) -> Behaviour {
    Behaviour::Prints(solve(puzzle).second as i64)
}

struct Function<F>(F, Build);

impl<F> Checker for Function<F> {}
impl<F> Editor for Function<F> {}

impl<F: Fn(&Puzzle, &Batch) -> Run> Program for Function<F> {
    fn build(&self) -> &Build {
        &self.1
    }

    fn run(&self, batch: &Batch) -> Result<Vec<Run>, Trouble> {
        let mut runs = Vec::new();
        for (index, input) in batch.inputs.iter().enumerate() {
            assert_eq!(crate::validate(input.as_bytes()), []);
            runs.push(self.0(&generate::parse(input), batch));
            if (batch.stops)(index, &runs[index]) {
                break;
            }
        }
        Ok(runs)
    }
}

fn judged(program: impl Fn(&Puzzle, &Batch) -> Run) -> Judgement {
    diagnosed(program).0
}

fn diagnosed(program: impl Fn(&Puzzle, &Batch) -> Run) -> (Judgement, Diagnosis) {
    static SUITE: std::sync::LazyLock<Vec<Puzzle>> = std::sync::LazyLock::new(default_suite);
    let build =
        Build { source: None, limits: Limits::CONTEST, oddities: Vec::new(), is_confined: false };
    super::judged(Cases::Suite(&SUITE), &Function(program, build), &|_| ()).unwrap()
}

fn finding(program: impl Fn(&Puzzle) -> Behaviour) -> Diagnosis {
    diagnosed(|puzzle, _| run_of(program(puzzle))).1
}

fn wrong_if(fails: impl Fn(&Puzzle) -> bool, behaviour: Behaviour) -> Diagnosis {
    finding(|puzzle| if fails(puzzle) { behaviour } else { right(puzzle) })
}

#[test]
fn a_model_gets_its_own_name_or_none_and_the_commonest_its_smallest_game() {
    for mistake in Mistake::named().filter(|mistake| mistake.look_alike().is_none()) {
        for (index, model) in mistake.models().iter().enumerate().step_by(29) {
            let (judgement, found) = diagnosed(|puzzle, _| {
                run_of(model.predict(puzzle).unwrap_or(Behaviour::Prints(0)))
            });
            let Some(Finding { trial, .. }) = judgement.finding else { continue };
            // A signal at a fixed second is an overrun array, which has these same models.
            if mistake == Mistake::InventedTimeLimit && trial.crashes() {
                continue;
            }
            assert!(
                found.mistakes.iter().all(|&named| named == mistake),
                "{mistake:?} {index}: {:?}",
                found.mistakes
            );
            if index == 0 && mistake != Mistake::ArrayTooSmall {
                // With no source to look at, shared rows are a look-alike of turning one way.
                let is_in_doubt = mistake == Mistake::TurnsAlwaysOneWay;
                assert!(
                    if is_in_doubt { found.guesses } else { found.mistakes }.contains(&mistake),
                    "{mistake:?}"
                );
                let (witness, shrunk) = (generate::parse(mistake.witness().unwrap()), trial.puzzle);
                assert!(
                    model.fails(&witness, solve(&witness).second),
                    "{mistake:?}: try\n{shrunk}"
                );
                assert!(
                    shrink::bulk(&witness) <= shrink::bulk(&shrunk),
                    "{mistake:?}: smaller is\n{shrunk}"
                );
            }
        }
    }
}

#[test]
fn a_look_alike_gets_no_name() {
    // In C, a negative index really does its harm only now and then.
    for mistake in Mistake::named().filter(|&mistake| mistake != Mistake::DirectionGoesNegative) {
        let Some(model) = mistake.models().into_iter().next() else { continue };
        let sometimes =
            |puzzle: &Puzzle| model.predict(puzzle).filter(|_| !puzzle.size().is_multiple_of(3));
        let found = finding(|puzzle| sometimes(puzzle).unwrap_or(right(puzzle)));
        assert_eq!(found.mistakes, [], "{mistake:?}");
    }
}

#[test]
fn a_table_that_is_too_small_is_named() {
    let last_second = |puzzle: &Puzzle| puzzle.turns().last().unwrap().second();
    type Overflows<'a> = &'a dyn Fn(&Puzzle) -> bool;
    let tables: [Overflows; 5] = [
        &|puzzle| puzzle.size() == 100,
        &|puzzle| puzzle.apples().len() == 100,
        &|puzzle| puzzle.turns().len() == 100,
        &|puzzle| last_second(puzzle) > 100,
        &|puzzle| last_second(puzzle) == 10_000,
    ];
    for overflows in tables {
        assert_eq!(wrong_if(overflows, Behaviour::Crashes).mistakes, [Mistake::ArrayTooSmall]);
    }
}

#[test]
fn a_nameless_mistake_gets_no_name() {
    assert_eq!(wrong_if(|puzzle| solve(puzzle).second > 700, Behaviour::Crashes).mistakes, []);
    assert_eq!(wrong_if(|puzzle| solve(puzzle).length == 3, Behaviour::Prints(77)).mistakes, []);
    assert_eq!(finding(|_| Behaviour::Prints(1)).mistakes, []);
}

/// Prints `bytes(puzzle)` before its answer, and is cut off past the limit.
fn chatty(puzzle: &Puzzle, bytes: u64) -> Run {
    let output = format!("answer: {}", solve(puzzle).second);
    let exit =
        if bytes > Limits::CONTEST.output { Exit::Over(Limit::Output) } else { Exit::Normal };
    Run { exit, output, printed: bytes.min(Limits::CONTEST.output + 1), ..Run::default() }
}

#[test]
fn only_what_the_volume_of_output_explains_is_excused() {
    let board_each_second =
        judged(|puzzle, _| chatty(puzzle, solve(puzzle).second * puzzle.size().pow(2)));
    assert_eq!(board_each_second.verdict, Verdict::NotSubmittable);
    assert!(
        board_each_second.skipped > 0
            && board_each_second.cases + board_each_second.skipped == SUITE_LENGTH
    );

    let hangs_after_a_label = judged(|puzzle, _| match solve(puzzle).second {
        ..300 => chatty(puzzle, 10),
        _ => Run { exit: Exit::Over(Limit::Time), ..Run::default() },
    });
    assert_eq!((hangs_after_a_label.verdict, hangs_after_a_label.skipped), (Verdict::TimeLimit, 0));

    let prints_for_ever = judged(|puzzle, _| match solve(puzzle).second {
        seconds @ ..300 => chatty(puzzle, 20 * seconds),
        _ => chatty(puzzle, u64::MAX),
    });
    assert_eq!(prints_for_ever.verdict, Verdict::OutputLimit);
}

#[test]
fn an_endless_loop_costs_its_limit_once_and_a_slow_program_passes() {
    let waits = AtomicUsize::new(0);
    let (_, endless) = diagnosed(|_, batch| {
        waits.fetch_add(usize::from(batch.patience.is_none()), Ordering::Relaxed);
        Run { exit: Exit::Over(Limit::Time), ..Run::default() }
    });
    assert_eq!((endless.mistakes, waits.into_inner()), (vec![Mistake::NeverEnds], 1));

    let slow = judged(|puzzle, batch| match batch.patience {
        Some(_) if puzzle.size() > 5 => Run { exit: Exit::Over(Limit::Time), ..Run::default() },
        _ => run_of(right(puzzle)),
    });
    assert_eq!((slow.verdict, slow.cases), (Verdict::Accepted, SUITE_LENGTH));
}

#[test]
fn where_warm_and_fresh_disagree_fresh_decides() {
    for (is_wrong_warm, verdict) in [(true, Verdict::Accepted), (false, Verdict::WrongAnswer)] {
        let judgement = judged(|puzzle, batch| {
            let is_warm = batch.start == Start::Warm;
            let behaviour =
                if is_warm == is_wrong_warm { Behaviour::Prints(0) } else { right(puzzle) };
            Run { is_warm, ..run_of(behaviour) }
        });
        assert_eq!(judgement.verdict, verdict);
    }
}

#[test]
fn answers_that_vary_get_a_warning_and_no_diagnosis() {
    let runs = AtomicUsize::new(0);
    let (judgement, found) = diagnosed(|puzzle, _| {
        let slips = runs.fetch_add(1, Ordering::Relaxed) % 50 == 49;
        run_of(Behaviour::Prints(solve(puzzle).second as i64 + i64::from(slips)))
    });
    assert_eq!(
        (judgement.warnings, judgement.checklist),
        (vec![Warning::AnswersVary], Checklist::default())
    );
    assert!(judgement.finding.unwrap().trial.fails() && found.mistakes.is_empty());
}
