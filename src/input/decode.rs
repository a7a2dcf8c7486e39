//! Bytes to text, as editors, shells and web pages leave it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_KR, Encoding, UTF_8};

/// How a file's text was saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Saved {
    pub encoding: &'static Encoding,
    /// Whether some bytes were no text in that encoding.
    pub is_damaged: bool,
}

impl Saved {
    /// The encoding's name, if it may be why the file is refused. `EUC_KR` is Windows' CP949.
    pub fn if_unusual(self) -> Option<&'static str> {
        (self.is_damaged || ![UTF_8, EUC_KR].contains(&self.encoding)).then(|| self.encoding.name())
    }
}

/// By the byte-order mark, else by the detector. Never fails.
pub(crate) fn decode_file(bytes: &[u8]) -> (Cow<'_, str>, Saved) {
    let encoding = Encoding::for_bom(bytes).map_or_else(|| detect(bytes), |(marked, _)| marked);
    let (text, is_damaged) = encoding.decode_with_bom_removal(bytes);
    (text, Saved { encoding, is_damaged })
}

#[cfg(all(feature = "web", target_arch = "wasm32"))]
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_file(bytes).0
}

/// For a program's output, where a byte-order mark is part of what was printed.
#[cfg(feature = "engine")]
pub(crate) fn decode_unmarked(bytes: &[u8]) -> Cow<'_, str> {
    detect(bytes).decode_without_bom_handling(bytes).0
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, so it is spared what is UTF-8, and sees only the start of the rest.
    const SAMPLE: usize = 1 << 16;
    let Err(fault) = str::from_utf8(bytes) else { return UTF_8 };
    let end = bytes.len().min(fault.valid_up_to() + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[fault.valid_up_to().saturating_sub(SAMPLE)..end], end == bytes.len());
    // A word or two fit many encodings, and most who solve this puzzle write Korean.
    detector.guess(Some(b"kr"), Utf8Detection::Deny)
}

#[test]
fn a_word_or_two_of_korean_are_read_as_cp949() {
    let words = ["답", "뱀", "정답", "예제", "입력", "출력", "결과", "사과", "반례", "방향", "똠"];
    for (first, second) in words.iter().flat_map(|first| words.map(|second| (first, second))) {
        for text in [format!("{first} 9"), format!("# {first} {second}\r\n"), format!("x{first}=1")]
        {
            assert_eq!(decode_file(&EUC_KR.encode(&text).0).0, text);
        }
    }
}
