//! A storyboard, or one board, as PNG.

use std::io::Write;

use super::Picture;
use super::canvas::{Canvas, pixels};
use super::caption::Caption;
use super::picture::MOST_EVENTS;
use super::scene::{COLUMN, Panels, Sheet, Storyboard};
use crate::game::Recording;
use crate::wording::Voice;

/// In pixels. Browsers and image editors refuse pictures that are much taller.
const TALLEST: f32 = 30_000.0;

pub fn storyboard(picture: &Picture) -> Vec<u8> {
    let (width, scale) = picture.fit(COLUMN);
    let mut storyboard = Storyboard::new(picture, width, MOST_EVENTS);
    while storyboard.height() * scale > TALLEST {
        let fitting = storyboard.frames as f32 * TALLEST / (storyboard.height() * scale);
        storyboard = Storyboard::new(picture, width, (fitting as usize).min(storyboard.frames - 1));
    }

    // A row at a time, so that a tall picture takes no more memory than a short one.
    let height = storyboard.rows.iter().map(|row| pixels(row.height, scale)).sum();
    let bands = storyboard.rows.iter().map(|row| {
        let mut canvas = Canvas::new(width, row.height, scale);
        row.sheets.iter().for_each(|(left, sheet)| canvas.paint(sheet, (*left, 0.0)));
        canvas
    });
    encode(pixels(width, scale), height, bands)
}

pub fn board(recording: &Recording, caption: &Caption, voice: Voice) -> Vec<u8> {
    sheet(&Panels::new(recording, voice, Panels::widest(recording.size)).bare(caption), 1.0)
}

pub(super) fn sheet(sheet: &Sheet, scale: f32) -> Vec<u8> {
    let mut canvas = Canvas::new(sheet.width, sheet.height, scale);
    canvas.paint(sheet, (0.0, 0.0));
    encode(pixels(sheet.width, scale), pixels(sheet.height, scale), [canvas])
}

fn encode(width: u32, height: u32, bands: impl IntoIterator<Item = Canvas>) -> Vec<u8> {
    let mut bytes = Vec::new();
    let write = || -> Result<(), png::EncodingError> {
        let mut encoder = png::Encoder::new(&mut bytes, width, height);
        encoder.set_color(png::ColorType::Rgb);
        // The board's flat colours pack best, and fastest, as they are.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        let mut stream = writer.stream_writer()?;
        for band in bands {
            stream.write_all(band.colours().collect::<Vec<_>>().as_flattened())?;
        }
        stream.finish()?;
        writer.finish()
    };
    write().expect("the bands add up to the picture, and memory takes any write");
    bytes
}
