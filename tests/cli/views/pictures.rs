//! Reads the board back out of each kind of picture.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::BufReader;

use crate::{Desk, SAMPLE};

const BITE: &str = include_str!("../../../examples/tail-bite.in");
const WALL: [u8; 3] = [0xc5, 0xcc, 0xd3];
const PIECES: [(&str, [u8; 3]); 3] =
    [("apple", [0xd6, 0x32, 0x29]), ("body", [0x4c, 0xb0, 0x6e]), ("head", [0x17, 0x6b, 0x3f])];

/// What lies in each row and column.
type Board = BTreeMap<(u64, u64), &'static str>;

/// For each second of a game on 6 × 6.
fn boards(text: &str) -> Vec<Board> {
    let board = |frame: baem::Frame| {
        let layers =
            [("apple", &frame.apples[..]), ("body", &frame.body), ("head", &frame.body[..1])];
        let cells =
            layers.map(|(name, cells)| cells.iter().map(move |c| ((c.row, c.column), name)));
        cells.into_iter().flatten().collect()
    };
    baem::frames(&baem::read(text.as_bytes()).unwrap()[0].puzzle).map(board).collect()
}

struct Image {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Image {
    fn png(desk: &Desk, name: &str) -> Self {
        let file = BufReader::new(File::open(desk.path(name)).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut bytes).unwrap().width as usize;
        reader.finish().unwrap();
        Self { width, pixels: bytes.as_chunks().0.to_vec() }
    }

    /// The one board in the picture, found by its walls.
    fn board(&self) -> Board {
        let is_wall = |x: usize, y: usize| self.pixels[y * self.width + x] == WALL;
        let corner = self.pixels.windows(100).position(|run| run == [WALL; 100]).unwrap();
        let (left, top) = (corner % self.width, corner / self.width);
        let side = (left..).take_while(|&x| is_wall(x, top)).count();
        let wall = (top..).take_while(|&y| is_wall(left + side / 2, y)).count();
        let cell = (side - 2 * wall) as f32 / 6.0;
        let span = |start: usize, line: u64| {
            let edge = |line: u64| start + wall + (line as f32 * cell) as usize;
            edge(line - 1)..edge(line)
        };
        let piece = |(row, column): (u64, u64)| {
            let count = |colour| {
                let lines =
                    span(top, row).map(|y| &self.pixels[y * self.width..][span(left, column)]);
                lines.flatten().filter(|&&pixel| pixel == colour).count()
            };
            let (count, name) =
                PIECES.map(|(name, colour)| (count(colour), name)).into_iter().max()?;
            (count as f32 > 0.15 * cell * cell).then_some(((row, column), name))
        };
        (1..=6).flat_map(|row| (1..=6).map(move |column| (row, column))).filter_map(piece).collect()
    }
}

#[test]
fn each_frame_of_a_gif_shows_its_snake() {
    let desk = Desk::new();
    desk.pipe(BITE, "render -o a.gif").is(0, "");
    let decoder = gif::Decoder::new(File::open(desk.path("a.gif")).unwrap()).unwrap();
    let palette: Vec<[u8; 3]> = decoder.global_palette().unwrap().as_chunks().0.to_vec();
    let (width, height) = (usize::from(decoder.width()), usize::from(decoder.height()));
    let mut image = Image { width, pixels: vec![[0; 3]; width * height] };
    let seen = decoder.into_iter().map(Result::unwrap).map(|frame| {
        for (pixel, &index) in image.pixels.iter_mut().zip(frame.buffer.iter()) {
            if Some(index) != frame.transparent {
                *pixel = palette[usize::from(index)];
            }
        }
        image.board()
    });
    assert_eq!(seen.collect::<Vec<_>>(), boards(BITE));
}

#[test]
fn a_png_shows_its_snake_at_the_width_asked_for() {
    let desk = Desk::new();
    for (flag, width) in [("", 700), ("--width 300", 300), ("--width 1401", 1401)] {
        desk.pipe(BITE, &format!("render -o a.png --from 14 --to 14 --lang ko {flag}")).is(0, "");
        let image = Image::png(&desk, "a.png");
        assert_eq!((image.width, &image.board()), (width, &boards(BITE)[14]));
    }
}

#[test]
fn each_frame_of_an_svg_shows_its_snake() {
    let desk = Desk::new();
    desk.pipe(BITE, "render -o a.svg").is(0, "");
    let number = |tag: &str, name: &str| -> f32 {
        tag.split(&format!(" {name}=\""))
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap()
            .parse()
            .unwrap()
    };
    let board = |frame: &str| -> Board {
        let tags: Vec<&str> = frame.split('<').collect();
        // The number on the edge that is level with a piece.
        let line = |piece: &str, anchor: &str, axis: &str| -> u64 {
            let mut labels = tags.iter().filter(|tag| tag.contains(anchor));
            let label = labels.find(|tag| (number(tag, axis) - number(piece, axis)).abs() < 6.0);
            label.unwrap().rsplit('>').next().unwrap().parse().unwrap()
        };
        let kinds = [("#apple", "apple"), ("#tail", "body"), ("#body", "body"), ("#head", "head")];
        let piece = |tag: &&str| {
            let (_, name) = kinds.into_iter().find(|(link, _)| tag.contains(link))?;
            Some(((line(tag, "\"end\"", "y"), line(tag, "\"middle\"", "x")), name))
        };
        tags.iter().filter_map(piece).collect()
    };
    let svg = desk.read("a.svg");
    let frames = svg.lines().filter(|line| line.contains(", length "));
    assert_eq!(frames.map(board).collect::<Vec<_>>(), boards(BITE));
}

fn links(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| line.split_once("](")?.1.strip_suffix(')')).collect()
}

#[test]
fn a_walkthrough_has_a_picture_and_a_deque_for_each_second() {
    let desk = Desk::new();
    desk.pipe(SAMPLE, "render -o 뱀#(1).md --from 4 --to 6").is(0, "");
    let text = desk.read("뱀#(1).md");
    insta::assert_snapshot!("walkthrough", text);
    let seen = links(&text)
        .into_iter()
        .map(|link| Image::png(&desk, &link.replace("%23%281%29", "#(1)")).board());
    assert_eq!(seen.collect::<Vec<_>>(), boards(SAMPLE)[4..=6]);

    desk.pipe("100 1 1 30 1 60 D", "render -o long.md").is(0, "");
    let events = ["second-000.png", "second-029.png", "second-060.png", "second-160.png"];
    assert_eq!(desk.list("long-images"), events);
    assert!(desk.read("long.md").contains("Left out: 157 seconds"));
}

#[test]
fn a_walkthrough_replaces_only_its_own_unchanged_pictures() {
    let desk = Desk::new();
    let bytes = |name: &str| fs::read(desk.path(&format!("a-images/{name}.png"))).unwrap();
    desk.write("a-images/notes.txt", "mine").pipe(SAMPLE, "render -o a.md --to 2").is(0, "");
    let first = bytes("second-2");
    desk.pipe(SAMPLE, "render -o a.md --to 2 --zero-based").is(0, "");
    let (text, second) = (desk.read("a.md"), bytes("second-2"));
    assert_ne!(first, second);

    desk.write("a-images/second-1.png", "retouched");
    desk.pipe(SAMPLE, "render -o a.md --to 2").says(2, &["second-1.png", "--force"]);
    assert_eq!((desk.read("a.md"), bytes("second-2")), (text, second));
    assert_eq!(desk.list("a-images").len(), 4);

    desk.write("b-images", "mine").pipe(SAMPLE, "render -o b.md").says(2, &["cannot write"]);
    assert_eq!((&*desk.read("b-images"), desk.path("b.md").exists()), ("mine", false));
}

#[test]
fn a_board_full_of_apples_renders_small() {
    let desk = Desk::new();
    // Every other cell is the worst that a map can be given.
    let cells = (1..=200).flat_map(|row| (1..=200).map(move |column| (row, column))).skip(1);
    let apples: Vec<String> = (cells.filter(|(row, column)| (row / 2 + column / 2) % 2 == 0))
        .map(|(row, column)| format!("{row} {column}\n"))
        .collect();
    desk.write("full.in", format!("200\n{}\n{}1\n199 D\n", apples.len(), apples.concat()));
    desk.run("render full.in -o a.svg").is(0, "");
    assert!(desk.read("a.svg").len() < 2_000_000);
}

#[test]
fn a_png_is_never_taller_than_a_browser_shows() {
    let desk = Desk::new();
    let turns: String = (1..=100).map(|leg| format!("{} D\n", 30 * leg)).collect();
    desk.pipe(&format!("40 0 100 {turns}"), "render -o a.png --width 300").is(0, "");
    let file = BufReader::new(File::open(desk.path("a.png")).unwrap());
    let height = png::Decoder::new(file).read_header_info().unwrap().height;
    assert!((25_000..=30_000).contains(&height), "{height}");
}
