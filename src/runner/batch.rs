//! Spreads work over threads.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{io, thread};

use crate::program::{Batch, Run};

pub fn run(
    batch: &Batch,
    threads: usize,
    run_one: impl Fn(&str) -> io::Result<Run> + Sync,
) -> io::Result<Vec<Run>> {
    spread_until(batch.inputs, threads, |input| run_one(input), batch.stops)
}

/// The results for `items`, in their order.
pub fn spread<T: Sync, R: Send, E: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> Result<R, E> + Sync,
) -> Result<Vec<R>, E> {
    spread_until(items, threads, work, |_, _| false)
}

/// Results after the one that `stops` are dropped, so they are the same on any number of cores.
fn spread_until<T: Sync, R: Send, E: Send>(
    items: &[T],
    threads: usize,
    work: impl Fn(&T) -> Result<R, E> + Sync,
    stops: impl Fn(usize, &R) -> bool + Sync,
) -> Result<Vec<R>, E> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(items.len()));
    let results = Mutex::new(Vec::new());
    let share = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|&index| index < end.load(Ordering::Relaxed)) {
            let result = work(&items[index]);
            if result.as_ref().map_or(true, |done| stops(index, done)) {
                end.fetch_min(index + 1, Ordering::Relaxed);
            }
            results.lock().expect("no thread panics").push((index, result));
        }
    };
    thread::scope(|scope| {
        (1..threads.min(items.len())).for_each(|_| drop(scope.spawn(share)));
        share();
    });

    let mut results = results.into_inner().expect("no thread panics");
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
}

#[test]
fn the_result_is_the_same_on_any_number_of_cores() {
    let inputs: Vec<String> = (0..200).map(|number| number.to_string()).collect();
    let stops = &|_, run: &Run| run.output.ends_with("77");
    let batch = Batch {
        inputs: &inputs,
        start: crate::program::Start::Fresh,
        with_files: false,
        patience: None,
        stops,
    };
    for threads in [1, 7] {
        let runs = run(&batch, threads, |input| Ok(Run { output: input.into(), ..Run::default() }));
        let outputs: Vec<String> = runs.unwrap().into_iter().map(|run| run.output).collect();
        assert_eq!(outputs, inputs[..=77]);
    }
}
