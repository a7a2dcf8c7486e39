use super::request::ending;
use super::*;
use crate::puzzle::{Cell, End};
use crate::rule::Rule;
use crate::{solve, validate};

/// FNV-1a, which unlike the standard hasher never changes.
fn fingerprint(puzzles: impl IntoIterator<Item = Puzzle>) -> u64 {
    let bytes = puzzles.into_iter().flat_map(|puzzle| puzzle.to_string().into_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn seeds_are_pinned() {
    let generated = (0..20).map(|seed| Request::default().puzzle(seed).unwrap());
    let prints =
        [fingerprint(default_suite()), fingerprint(generated), fingerprint([board(1, 10)])];
    assert_eq!(prints, [4741233182427351540, 9031765854143477826, 3768447019888659427]);
}

#[test]
fn every_case_is_a_contest_input() {
    for puzzle in suite(5).take(1000) {
        assert_eq!(validate(puzzle.to_string().as_bytes()), [], "{puzzle}");
    }
}

#[test]
fn the_suite_catches_every_model_that_a_small_game_can() {
    // Without the samples, which a package does not keep secret.
    let suite = &default_suite()[SAMPLES.len()..];
    for mistake in Mistake::named() {
        for (index, model) in mistake.models().iter().enumerate() {
            let fails = |case: &Puzzle| model.fails(case, solve(case).second);
            assert!(
                suite.iter().any(fails) || !pool().iter().any(|(_, case)| fails(case)),
                "{mistake:?} {index}"
            );
        }
    }
}

#[test]
fn every_rule_has_games_of_its_own() {
    for rule in Rule::ALL {
        assert!(
            default_suite().iter().filter(|case| Rule::of(case) == rule).count() >= 3,
            "{rule:?}"
        );
        assert!(
            pool().iter().filter(|(own, _)| *own == rule).count() >= 8 || rule == Rule::Limits,
            "{rule:?}"
        );
    }
}

/// Whether some case gets another answer from a program that keeps each cell under `key`.
fn tells_keys_apart(suite: &[Puzzle], key: impl Fn(Cell) -> u64) -> [bool; 2] {
    let misplaces_an_apple = |case: &Puzzle| {
        let path: Vec<Cell> =
            crate::game::Recording::new(case).moments.iter().map(|moment| moment.head).collect();
        let mut sketch = Sketch::from(case.clone());
        let is_taken_for_apple = |cell: &&Cell| {
            case.apples().iter().any(|&apple| apple != **cell && key(apple) == key(**cell))
        };
        sketch.apples.extend(path[1..].iter().filter(is_taken_for_apple).take(1));
        sketch.puzzle().is_some_and(|fed| solve(&fed).second != solve(case).second)
    };
    let bites_thin_air = |case: &Puzzle| {
        crate::frames(case)
            .any(|frame| frame.body[1..].iter().any(|&cell| key(cell) == key(frame.body[0])))
    };
    [suite.iter().any(misplaces_an_apple), suite.iter().any(bites_thin_air)]
}

#[test]
fn a_cells_key_that_is_too_narrow_changes_an_answer() {
    let mut suite = default_suite();
    suite.retain(|case| case.size() == 100 && solve(case).second < 400);
    for width in [10, 50, 64, 98] {
        assert_eq!(
            tells_keys_apart(&suite, |cell| cell.row * width + cell.column),
            [true; 2],
            "{width}"
        );
        assert_eq!(
            tells_keys_apart(&suite, |cell| cell.column * width + cell.row),
            [true; 2],
            "{width}"
        );
    }
    assert_eq!(tells_keys_apart(&suite, |cell| cell.row * 99 + cell.column), [true; 2]);
}

#[test]
fn extremes_decide_answers() {
    let suite = default_suite();
    let changes_answer = |case: &Puzzle, edit: fn(&mut Sketch)| {
        let mut sketch = Sketch::from(case.clone());
        edit(&mut sketch);
        solve(&sketch.puzzle().unwrap()).second != solve(case).second
    };
    let full_of_apples = || suite.iter().filter(|case| case.apples().len() == 100);
    assert!(full_of_apples().any(|case| changes_answer(case, |sketch| sketch.apples.truncate(99))));
    assert!(
        full_of_apples()
            .any(|case| changes_answer(case, |sketch| sketch.apples = sketch.apples[1..].into()))
    );
    let full_of_turns = suite.iter().filter(|case| case.turns().len() == 100);
    assert!(
        full_of_turns
            .filter(|case| changes_answer(case, |sketch| sketch.turns.truncate(99)))
            .count()
            >= 4
    );
    assert!(suite.iter().any(|case| solve(case).second == 10_000));
    let is_large = |case: &&Puzzle| case.to_string().len() > 1380;
    assert!(
        suite
            .iter()
            .filter(is_large)
            .any(|case| changes_answer(case, |sketch| sketch.turns.truncate(99)))
    );
    assert!(
        suite.iter().any(
            |case| solve(case).second > 1000 && case.turns().last().unwrap().second() == 10_000
        )
    );

    let outcomes: Vec<_> = suite.iter().map(|case| (case.size(), solve(case))).collect();
    for size in [2, 100] {
        for (edge, wall) in [(1, 0), (1, size + 1), (size, 0), (size, size + 1)] {
            for hit in [Cell::new(edge, wall), Cell::new(wall, edge)] {
                assert!(
                    outcomes.iter().any(|(n, outcome)| (*n, outcome.hit) == (size, hit)),
                    "{hit}"
                );
            }
        }
    }
    let long_bites = suite
        .iter()
        .filter(|case| solve(case).length == 100 && ending(case).1 == Some(Ending::Tail));
    let headings: foldhash::HashSet<_> =
        long_bites.map(|case| crate::frames(case).last().unwrap().heading).collect();
    assert_eq!(headings.len(), 4);
    assert!(outcomes.iter().any(|(_, outcome)| outcome.end == End::Body && outcome.second > 9000));
}

#[test]
fn a_default_game_lives_and_eats() {
    let outcomes: Vec<_> =
        (0..300).map(|seed| solve(&Request::default().puzzle(seed).unwrap())).collect();
    assert!(outcomes.iter().filter(|outcome| outcome.second >= 30).count() > 200);
    assert!(outcomes.iter().filter(|outcome| outcome.length >= 4).count() > 270);
}

#[test]
fn a_request_is_met_exactly_or_is_impossible() {
    let figures = [2, 3, 10, 100]
        .into_iter()
        .flat_map(|size| [0, 3, 4, 8, 99, 100].map(|apples| (size, apples)));
    for ((size, apples), turns) in
        figures.flat_map(|figures| [1, 3, 100].map(|turns| (figures, turns)))
    {
        for (wanted, least) in [(Ending::Wall, 0), (Ending::Tail, 3), (Ending::Body, 4)] {
            let request = Request {
                size: Some(size),
                apples: Some(apples),
                turns: Some(turns),
                ending: Some(wanted),
                against: None,
            };
            let is_possible = (least..size * size).contains(&apples) && (least == 0 || turns >= 3);
            match request.puzzle(1) {
                Ok(case) => {
                    assert_eq!(validate(case.to_string().as_bytes()), []);
                    let got = (
                        case.size(),
                        case.apples().len() as u64,
                        case.turns().len() as u64,
                        ending(&case).1,
                    );
                    assert_eq!(got, (size, apples, turns, Some(wanted)));
                }
                Err(why) => {
                    assert!(!is_possible && why != Impossible::NotFound, "{size} {apples} {turns}")
                }
            }
        }
    }
}

#[test]
fn a_case_against_a_mistake_exposes_it() {
    for mistake in Mistake::named() {
        let case = Request { against: Some(mistake), ..Request::default() }.puzzle(1).unwrap();
        let commonest =
            mistake.models().into_iter().next().filter(|_| mistake != Mistake::ArrayTooSmall);
        assert!(
            commonest.is_none_or(|model| model.fails(&case, solve(&case).second)),
            "{mistake:?}"
        );
    }
    let largest =
        Request { against: Some(Mistake::ArrayTooSmall), ..Request::default() }.puzzle(1).unwrap();
    assert_eq!((largest.size(), largest.apples().len(), largest.turns().len()), (100, 100, 100));
    let request =
        Request { apples: Some(0), against: Some(Mistake::StartCellNotBody), ..Request::default() };
    assert_eq!(request.puzzle(1), Err(Impossible::NotFound));
}
