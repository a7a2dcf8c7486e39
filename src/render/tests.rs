use unicode_width::UnicodeWidthStr;

use super::caption::Caption;
use super::player::{Game, Player, Stepper, Stop};
use super::*;
use crate::game::{Frame, Recording};
use crate::wording::{Lang, Origin, Voice};

const ENGLISH: Voice = Voice { lang: Lang::En, origin: Origin::One };

fn recording(text: &str) -> Recording {
    Recording::new(&crate::read(text.as_bytes()).unwrap().remove(0).puzzle)
}

/// A snake on a board of `size` that stands still, jumps, repeats a cell and leaves the board.
fn odd(size: u64) -> Recording {
    let far = u64::MAX - 2;
    let bodies: [&[(u64, u64)]; 5] =
        [&[(1, 1)], &[(1, 1)], &[(3, 3), (1, 1), (1, 1)], &[(far, 0), (0, 0)], &[(1 << 63, 9999)]];
    let frame = |(body, second): (&[(u64, u64)], u64)| Frame {
        second,
        heading: Heading::Right,
        body: body.iter().map(|&(row, column)| Cell::new(row, column)).collect(),
        apples: vec![Cell::new(2, 2)],
        ate: second == 4,
        turn: None,
        outcome: None,
    };
    Recording::from_frames(size, bodies.into_iter().zip(0..).map(frame))
}

#[test]
fn a_long_deque_is_shortened_in_the_middle() {
    let apples: String = (2..=30).map(|column| format!("1 {column} ")).collect();
    let game = recording(&format!("30 29 {apples} 0"));
    let caption = Caption::new(&game, 29, ENGLISH);
    assert_eq!(caption.deque(44), "deque [(1,1), (1,2), ..., (1,29), (1,30)]");
    assert_eq!(caption.deque(0), "deque [(1,1), ..., (1,30)]");
    assert!((26..300).all(|columns| caption.deque(columns).width() <= columns));
    assert_eq!(caption.deque(300).matches('(').count(), 30);
    assert_eq!(Caption::new(&game, 0, ENGLISH).deque(0), "deque [(1,1)]");
}

#[test]
fn the_steps_turn_each_deque_into_the_next() {
    let game = recording(include_str!("../../examples/tail-bite.in"));
    let mut deque = std::collections::VecDeque::from(["(1,1)".to_owned()]);
    let shown = |deque: &std::collections::VecDeque<String>| {
        format!("deque [{}]", Vec::from(deque.clone()).join(", "))
    };
    for second in 1..game.last_second() {
        let caption = Caption::new(&game, second, ENGLISH);
        let (first, next) = caption.steps.split_once(", then ").unwrap();
        deque.push_back(first.strip_prefix("append ").unwrap().into());
        assert_eq!(Caption::halfway(&game, second, ENGLISH).deque(200), shown(&deque));
        match next.strip_prefix("popleft ") {
            Some(tail) => assert_eq!(deque.pop_front().unwrap(), tail),
            None => assert_eq!(next, "the tail stays"),
        }
        assert_eq!(caption.deque(200), shown(&deque));
    }
    let bite = Caption::halfway(&game, game.last_second(), ENGLISH);
    assert_eq!(bite.steps, format!("no append: {} is in the deque until popleft", deque[0]));
}

#[test]
fn an_odd_snake_is_told_as_it_was() {
    let game = odd(4);
    let sentences = [1, 2, 3, 99].map(|second| Caption::new(&game, second, ENGLISH).sentence);
    assert_eq!(sentences[0], "the head is still at (1,1)");
    assert_eq!(sentences[1], "the head is now at (3,3)");
    assert_eq!(sentences[2], "the head is now at (-3,0)");
    assert!(sentences[3].starts_with("ate the apple") && !sentences[3].contains("tail"));
}

#[test]
fn an_odd_snake_is_drawn_by_every_view() {
    let voice = Voice { lang: Lang::Ko, origin: Origin::Zero };
    for game in [odd(4), odd(100)] {
        for second in 0..=game.last_second() + 1 {
            let rows = text::rows(&Caption::new(&game, second, voice), game.size, 8, voice);
            assert_eq!(rows.concat().contains('@'), second < 3);
            assert!(svg::still(&game, second, voice).0.contains("--baem-field"));
        }
        let games = vec![Game::new(&game), Game::new(&game)];
        assert!(Player { games, ..Player::default() }.markup(voice).0.contains("[-3,0,3,4]"));
        assert!(gif::animation(&Picture::new(&game, voice)).starts_with(b"GIF"));
    }
}

#[test]
fn a_learners_text_stays_text_in_the_player() {
    let (game, text) = (recording("2 0 0"), "</script><img src=x>");
    let said = || Some(text.to_owned());
    let player = Player {
        games: vec![Game { title: said(), label: said(), note: said(), ..Game::new(&game) }],
        stepper: Some(Stepper {
            lines: vec![text.into()],
            marked: Some(1),
            is_whole: true,
            stops: vec![Stop {
                second: 0,
                line: 1,
                changes: vec![("a".into(), said())],
                prints: vec![(false, text.into())],
            }],
        }),
        ..Player::default()
    };
    let markup = player.markup(ENGLISH).into_string();
    assert_eq!(markup.matches("&lt;/script&gt;&lt;img").count(), 4);
    assert_eq!(markup.matches("</script>").count(), 1);
    assert!(!markup.contains(" id="));
}

#[test]
fn the_page_has_the_colours_of_the_pictures() {
    use shape::*;
    let light = player::STYLE.split('}').next().unwrap().replace("#fff;", "#ffffff;");
    for colour in [PAPER, INK, MUTED, FIELD, GRID, WALL, BODY, HEAD, APPLE, EYE, PUPIL] {
        assert!(
            light.contains(&format!("--baem-{}: {};", colour.name, colour.hex())),
            "{colour:?}"
        );
    }
}
