//! Real programs, watched.

use super::*;
use crate::program::{Built, Language, Overrides, Source, Trouble};
use crate::runner::Local;

/// None where the toolchain is missing, which CI does not allow.
fn watched(name: &str, bytes: &[u8], game: &str) -> Option<Observation> {
    let source = Source::new(name, Language::of(name.as_ref()).unwrap(), bytes);
    let program = match Local::compile(source.clone(), Overrides::default(), 2) {
        Ok(Built::Ready(program)) => program,
        Err(Trouble::NoToolchain(_)) if std::env::var_os("BAEM_TEST_ALL").is_none() => return None,
        _ => return None,
    };
    let with_files = !source.files.is_empty();
    observe(
        Subject { program: &program, with_files },
        &source.original,
        &crate::generate::parse(game),
    )
}

#[test]
#[ignore]
fn survey() {
    for path in std::env::var("BAEM_SURVEY").unwrap().split_whitespace() {
        let start = std::time::Instant::now();
        let name = path.rsplit('/').next().unwrap();
        let Some(seen) = watched(name, &std::fs::read(path).unwrap(), crate::generate::SAMPLES[2])
        else {
            println!("{name}: not built");
            continue;
        };
        let (game, roles) = (&seen.game, &seen.roles);
        let good = |is_right: &dyn Fn(usize, &Second) -> bool| {
            (1..game.answer())
                .filter(|&it| game.seconds.get(it).is_some_and(|second| is_right(it, second)))
                .count()
        };
        let frame = |it: usize| game.right.frame(it as u64);
        let counts = [
            good(&|it, second| second.head == game.right_head(it)),
            good(&|it, second| {
                second
                    .snake(roles)
                    .is_some_and(|cells| cells.into_iter().map(cell).eq(frame(it).body))
            }),
            good(&|it, second| second.heading == Some(frame(it).heading)),
        ];
        let names =
            roles.names().map(|(role, names)| format!("{role}={}", names.join(","))).join(" ");
        let mark = if counts == [12; 3] && game.seconds.len() == 14 { "ok" } else { "--" };
        let div =
            seen.divergence().map(|it| format!("{} {} {:?}", it.second, it.variable, it.line));
        println!(
            "{mark} {name} {counts:?} s{} st{} {names} {div:?} {:.1?}",
            game.seconds.len() - 1,
            game.trace.steps.len(),
            start.elapsed()
        );
    }
}
