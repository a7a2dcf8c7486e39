mod pasted;

use super::*;
use crate::puzzle::{Cell, Figure, Item, PuzzleErrorKind, Side, Turn, Violation};

const ONE: &str = "6\n3\n3 4\n2 5\n5 3\n3\n3 D\n15 L\n17 D\n";
const TWO: &str = "10\n0\n2\n8 D\n10 L\n";
const BARE: &str = "5\n0\n0\n";

fn prefixed(prefix: &str, case: &str) -> String {
    case.lines().map(|line| format!("{prefix}{line}\n")).collect()
}

fn one_line(case: &str) -> String {
    case.trim().replace('\n', " ")
}

#[track_caller]
fn reads(bytes: impl AsRef<[u8]>, expected: &[(&str, Option<u64>)]) {
    let shown = String::from_utf8_lossy(bytes.as_ref());
    let cases = read(bytes.as_ref()).unwrap_or_else(|error| panic!("{error:?} in\n{shown}"));
    let cases: Vec<_> =
        cases.iter().map(|c| (c.puzzle.to_string(), c.stated.map(|s| s.second))).collect();
    let expected: Vec<_> =
        expected.iter().map(|&(text, stated)| (text.to_owned(), stated)).collect();
    assert_eq!(cases, expected, "in\n{shown}");
}

#[track_caller]
fn refuses(text: &str, line: usize, cause: Cause) {
    let error = read(text.as_bytes()).expect_err(text);
    assert_eq!((error.line(), &error.cause), (line, &cause), "in\n{text}");
}

#[test]
fn any_encoding_and_line_end() {
    for end in ["\n", "\r\n", "\r", "\r\r\n", "\u{2028}", " \u{a0}\n\n"] {
        let text = format!("예제 입력 1\n{ONE}답 9").replace('\n', end);
        let utf16 =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let marked = format!("\u{feff}{text}");
        let mut files: Vec<Vec<u8>> = vec![text.clone().into(), marked.clone().into()];
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            files.push(utf16(&marked, order));
        }
        files.extend(end.is_ascii().then(|| encoding_rs::EUC_KR.encode(&text).0.into()));
        files.iter().for_each(|file| reads(file, &[(ONE, Some(9))]));
    }
    reads(b"caf\xe9\n10\n0\n2\n8\xa0D\n10 L", &[(TWO, None)]);
    let refusal = |bytes: &[u8]| read(bytes).unwrap_err().to_string();
    assert!(refusal(b"un caf\xe9 \n6 0 1 3 R").contains("read as windows-1252"));
    assert!(!refusal(b"\xb9\xec\n6 0 1 3 R").contains("read as"));
}

#[test]
fn any_dress_of_one_case() {
    let line = one_line(ONE);
    let mut texts = vec![
        line.clone(),
        format!("Input: {line}"),
        format!("tc1) {line} // the first sample"),
        format!("\u{feff}{}", ONE.replace(' ', "\n")),
        format!("\n  {}\u{1a}", ONE.to_lowercase().replace(' ', "\t")),
        ONE.replace(" D", "D").replace('6', "６").replace("15", "1\u{200b}5"),
        ONE.replacen('\n', " ", 1) + "that is all",
        format!("입력: {ONE}"),
        format!("data = \"\"\"{}\"\"\"\nanswer = 0\nresult = 1\nprint(answer + 1)", ONE.trim()),
        format!(
            "/*\n{} */\nint dx[] = {{\n5,\n0,\n0,\n}};\nans = 1;\nreturn 0;",
            prefixed(" * ", ONE)
        ),
        format!("run({:?})", ONE),
        ONE.lines().map(|line| format!("\"{line}\\n\" +\n")).collect(),
        format!("# 3190 뱀\n1.\n```text\n{ONE}```\n[2]\n내 출력: 8\n오답 7\n3 D: turns right"),
        format!("{ONE}예제 출력 1\n"),
        format!("1\n{ONE}"),
    ];
    texts.extend(["#", "// ", "-- ", "-", "> > ", "• ", ";;"].map(|prefix| prefixed(prefix, ONE)));
    texts.iter().for_each(|text| reads(text, &[(ONE, None)]));
}

#[test]
fn any_dress_of_an_answer() {
    let answers = [
        "9",
        "\n\n9\n",
        "-> 9",
        ">> 9",
        "→ 9초",
        "=====\n9",
        "=>\n9",
        "9\"\"\"",
        "답 9",
        "답 : 9",
        "답 ▶ 9",
        "ans !! 9",
        "출력\n~~~c++\n9\n~~~",
        "정답은 9입니다",
        "ans = 9",
        "Expected output: 9 (wall)",
        "output 1\n9",
        "Output 1: 9",
        "[출력 1]\n**9**",
        "예제 출력 1 복사\n9",
        "예제출력1\n9",
        "```\n## Result\n```text\n9\n```",
        "it hits the wall\nanswer: 9",
        "9\nans: 9",
        "답 9 // 벽",
        "-> 9 # wall",
        "=> 9 <- 벽",
        "note\nans: 9 /* wall */",
        "\n답: 9 벽에 부딪힘",
        "정답: 9가 나와야 함",
        "정답: 9, 내 출력: 7",
        "expected: 9 but got 8",
    ];
    for answer in answers {
        for next in [TWO, BARE, &one_line(TWO)] {
            let clean = if next == BARE { BARE } else { TWO };
            reads(format!("{ONE}{answer}\n\n{next}"), &[(ONE, Some(9)), (clean, None)]);
        }
        reads(prefixed("# ", &format!("{ONE}{answer}")), &[(ONE, Some(9))]);
    }
    reads(
        format!("{} -> 9\n{} 답 4", one_line(ONE), TWO.trim()),
        &[(ONE, Some(9)), (TWO, Some(4))],
    );
    reads(format!("2\n{ONE}{TWO}Output\n9\n4\n"), &[(ONE, Some(9)), (TWO, Some(4))]);
}

#[test]
fn cases_in_a_row_with_or_without_count_and_answers() {
    let all = [ONE, TWO, BARE, "1\n0\n0\n", "2\n1\n2 2\n0\n"];
    for (first, second) in all.iter().flat_map(|&first| all.map(|second| (first, second))) {
        reads(format!("{first}{second}"), &[(first, None), (second, None)]);
        reads(format!("2\n{first}{second}"), &[(first, None), (second, None)]);
        reads(format!("{first}2\n{second}1\n"), &[(first, Some(2)), (second, Some(1))]);
    }
}

#[test]
fn a_broken_rule_names_its_line() {
    let breaks = |text, line, violation| refuses(text, line, Cause::Breaks(violation));
    let range = |figure| Violation::OutOfRange { figure, range: Limits::SOLVER.of(figure).clone() };
    breaks("4\n2\n1 3\n0 2\n0\n", 4, Violation::AppleAtZero(Cell::new(0, 2)));
    breaks("4\n1\n2 0\n0\n", 3, Violation::AppleAtZero(Cell::new(2, 0)));
    breaks("4\n1\n5 2\n0\n", 3, Violation::AppleOffBoard { apple: Cell::new(5, 2), size: 4 });
    breaks("4\n1\n1 1\n0\n", 3, Violation::AppleOnStart);
    breaks("4\n3\n1 3\n2 2\n\n1 3\n0\n", 6, Violation::AppleTwice(Cell::new(1, 3)));
    breaks("4\n1\n2 2\n2\n1 D\n1 L\n", 6, Violation::SameSecondTwice(1));
    breaks("4\n0\n2\n4 D\n2 L\n", 5, Violation::TurnOutOfOrder { second: 2, previous: 4 });
    breaks("4\n0\n1\n0 D\n", 4, range(Figure::Second));
    breaks("4\n0\n1\n1000000000000000001 D\n", 4, range(Figure::Second));
    breaks("99999999999999999999999\n0\n0\n", 1, range(Figure::Size));
    breaks("1000000000000000001 0 0", 1, range(Figure::Size));
    breaks("0\n0\n0\n", 1, range(Figure::Size));
    breaks("4\n10000001\n1 2\n", 2, range(Figure::AppleCount));
    breaks("4\n0\n10000001\n1 D\n", 3, range(Figure::TurnCount));
}

#[test]
fn a_malformed_case_names_its_line_and_cause() {
    refuses("", 1, Cause::NoCase);
    refuses("hello\n6 // N\n", 2, Cause::NoCase);
    refuses("6\n0\0\0\0", 2, Cause::Binary);
    refuses("6\n", 1, Cause::EndsBefore(Item::AppleCount));
    refuses("6\n0\n1\n3 R\n", 4, Cause::RightIsD);
    refuses("Input: 6 0 1 3 R\n", 1, Cause::RightIsD);
    refuses("Input: 6\n0\n1\n3 R\n", 4, Cause::RightIsD);
    refuses("6\n0\n1\n3 right\n", 4, Cause::Expected(Item::Turn(0)));
    refuses("6\n0\n1\n3\n", 4, Cause::TurnWithoutLetter);
    refuses("6\n0\n3 D\n", 3, Cause::Expected(Item::TurnCount));
    refuses("6\n0\n2\n3 D\n", 4, Cause::FewerTurns { declared: 2, found: 1 });
    refuses("6\n0\n1\n3 D\n5 L\n", 5, Cause::MoreTurns { declared: 1 });
    refuses("6\n0\n1\n3 D\n5 L # one more\n", 5, Cause::MoreTurns { declared: 1 });
    refuses("6 0 1 3 D 5 L\n", 1, Cause::MoreTurns { declared: 1 });
    refuses("6\n2\n3 4\n1\n3 D\n", 4, Cause::FewerApples { declared: 2, found: 1 });
    refuses("6\n9000000\n1 2\n", 3, Cause::FewerApples { declared: 9_000_000, found: 1 });
    refuses("6\n1\n3 4\n2 5\n1\n3 D\n", 4, Cause::MoreApples { declared: 1 });
    refuses("6\n1\n3,4\n0\n", 3, Cause::Expected(Item::Apple(0)));
    refuses("6\n1\n3 99999999999999999999\n0\n", 3, Cause::NumberTooLarge);
}

#[test]
fn nothing_is_guessed() {
    refuses("-6\n0\n1\n3 D\n", 1, Cause::Negative);
    refuses("-6 0 1 3 D\n", 1, Cause::Negative);
    refuses("6\n1\n-3 4\n0\n", 3, Cause::Negative);
    refuses("6\n1\n3 -4\n0\n", 3, Cause::Negative);
    refuses("6\n0\n0.5\n", 3, Cause::TextInsideCase);
    refuses("6\n0\n1\n3 D L\n", 4, Cause::TextInsideCase);
    refuses("6\n0 // 3 D\n0\n", 2, Cause::TextInsideCase);
    refuses("6\n0\nturns\n1\n3 D\n", 3, Cause::Expected(Item::TurnCount));
    refuses("6\nand then\n1\n3 4\n1\n3 D\n", 2, Cause::Expected(Item::AppleCount));
    refuses("6\n0\n2\n3 D\n# 5 L\n", 5, Cause::PrefixChanges);
    refuses(&format!("3\n{ONE}{TWO}"), 1, Cause::WrongCaseCount { declared: 3, found: 2 });
    refuses(&format!("{ONE}a note\n42\n"), 11, Cause::Stray);
    refuses(&format!("{ONE}6 is N\n0 is K\n1 is L\n3 D is right\n"), 12, Cause::TextInsideCase);
    refuses(&format!("{ONE}3 4\n"), 10, Cause::Stray);
    refuses(&format!("{ONE}{TWO}output\n9\n9\n8\n"), 18, Cause::Stray);
    refuses(&format!("{ONE}ans: 9\nans: 8\n"), 11, Cause::TwoAnswers { first_line: 10 });
}

/// Whatever single line is lost or doubled, the file is refused, or the loss is reported as a
/// stated answer: the cases never quietly become other cases.
#[test]
fn no_slip_of_one_line_is_misread() {
    let text = format!("{ONE}{TWO}{ONE}");
    let lines: Vec<&str> = text.lines().collect();
    for index in 0..lines.len() {
        let (mut lost, mut doubled) = (lines.clone(), lines.clone());
        lost.remove(index);
        doubled.insert(index, lines[index]);
        assert!(read(lost.join("\n").as_bytes()).is_err(), "without line {index}");
        if let Ok(cases) = read(doubled.join("\n").as_bytes()) {
            assert_eq!(cases.iter().map(|case| case.puzzle.to_string()).collect::<String>(), text);
            assert!(cases.iter().any(|case| case.stated.is_some()));
        }
    }
}

#[test]
fn an_error_quotes_the_start_of_its_line() {
    assert_eq!(read(b"6\r\n0\r\n1\r\n# 3 R\r\n").unwrap_err().excerpt(), "# 3 R");
    let long = format!("6\n0\n{}", "x".repeat(500));
    assert_eq!(read(long.as_bytes()).unwrap_err().excerpt(), "x".repeat(100) + "…");
}

#[test]
fn validate_lists_each_broken_rule() {
    use Layout::*;
    let faults = |text: &str| -> Vec<_> {
        validate(text.as_bytes()).into_iter().map(|fault| (fault.line(), fault.cause)).collect()
    };
    let unclean = |text: &str, expected: &[(usize, Layout)]| {
        let expected: Vec<_> =
            expected.iter().map(|&(line, layout)| (line, Cause::Unclean(layout))).collect();
        assert_eq!(faults(text), expected, "in\n{text}");
    };
    unclean(ONE, &[]);
    unclean("100\n0\n1\n10000 D\n", &[]);
    unclean(&format!("\u{feff}{TWO}").replace('\n', "\r\n"), &[(1, Encoding), (1, LineEnd)]);
    unclean(
        "06\n\n0 \n1\n3 d",
        &[(1, LeadingZero), (2, BlankLine), (3, Spacing), (5, LowerCase), (5, NoFinalNewline)],
    );
    unclean("6\n0\n2\n3D\n4\tL\n", &[(4, Spacing), (5, Spacing)]);
    unclean("6 0\n1\n3 D\n", &[(1, SharedLine)]);
    unclean("+6\n0\n1\n３ D\n", &[(1, ForeignText), (4, ForeignText)]);
    unclean(&format!("2\n{TWO}4\n{TWO}"), &[(1, ExtraNumber), (7, ExtraNumber), (8, AnotherCase)]);

    let range = |figure| {
        Cause::Breaks(Violation::OutOfRange { figure, range: Limits::CONTEST.of(figure).clone() })
    };
    let start = Cause::Breaks(Violation::AppleOnStart);
    assert_eq!(
        faults("101\n1\n1 1\n1\n10001 D\n"),
        [(1, range(Figure::Size)), (3, start), (5, range(Figure::Second))]
    );
    assert_eq!(faults("1\n0\n0\n"), [(1, range(Figure::Size)), (3, range(Figure::TurnCount))]);
    assert_eq!(faults("6\n1\n2 2\n0\n"), [(4, range(Figure::TurnCount))]);
    let apples = format!("6\n301\n{}1 1\n1\n1 D\n", "2 2\n".repeat(300));
    assert_eq!(faults(&apples).len(), 202);
    assert_eq!(faults(&apples).last(), Some(&(303, Cause::Breaks(Violation::AppleOnStart))));
    unclean("6\n0\n1\n3\t D\n", &[(4, Spacing)]);
    assert_eq!(faults("6\n0\n1\n3 R\n"), [(4, Cause::RightIsD)]);
    assert_eq!(faults(&format!("{TWO}{}", "\n".repeat(500))).len(), 200);
}

#[test]
fn look_alikes_of_an_answer_are_prose() {
    let lines = [
        "ans: 9;",
        "note\nresult: 9 apples",
        "output 1, 2",
        "note\nresult: 0",
        "> 2 <",
        "/* 2 */",
        "output 1\n[2]",
        "output\n9\n[2]",
        "outoutoutoutout: 5",
    ];
    for (line, stated) in
        lines.into_iter().zip([None, None, None, None, None, None, None, Some(9), None])
    {
        reads(format!("{ONE}{line}\n{TWO}"), &[(ONE, stated), (TWO, None)]);
    }
    for line in ["result: 9.5 on average", "output: 1, 2 or 3", "> 2. the next one"] {
        reads(format!("{ONE}{line}\n{TWO}"), &[(ONE, None), (TWO, None)]);
    }
    reads(format!("{ONE}note\nresult: 3 apples\noutput\n9"), &[(ONE, Some(9))]);
    reads(format!("{ONE}ans: 0"), &[(ONE, Some(0))]);
    reads(format!("{ONE}sample output: 9"), &[(ONE, Some(9))]);
    reads(format!("{} -> 9초", ONE.trim()), &[(ONE, Some(9))]);
    reads(format!("{} // 9 turns", ONE.trim()), &[(ONE, None)]);
    reads(format!("input and output: {}", one_line(ONE)), &[(ONE, None)]);
    reads(format!("1) the first: {ONE}"), &[(ONE, None)]);
    reads("5\n0\n0 // no turns\n", &[(BARE, None)]);
    reads("6 0 1 3 D// right", &[("6\n0\n1\n3 D\n", None)]);
    reads(TWO.replace(' ', "\u{3164}"), &[(TWO, None)]);
    reads(
        "１０\n０\n２\n８　Ｄ\n１０　Ｌ".replace('\n', "\u{3164}").replace('　', ""),
        &[(TWO, None)],
    );
}

#[test]
fn a_later_case_is_refused_for_its_own_fault() {
    refuses(&format!("{ONE}6\n1\n3 4\n1\n3 R\n"), 14, Cause::RightIsD);
    refuses(&format!("{ONE}output\n6\n1\n3 4\n1\n3 R\n"), 15, Cause::RightIsD);
    refuses(&format!("{}, 20 L", ONE.trim()), 9, Cause::MoreTurns { declared: 3 });
    refuses(&format!("{}, 3 4", ONE.trim()), 9, Cause::Stray);
    refuses(&format!("# 0 1 2 3\n{ONE}"), 1, Cause::Stray);
    refuses("6\n0,\n0\n", 2, Cause::TextInsideCase);
    refuses("6\n1\n\u{2212}3 4\n0\n", 3, Cause::Negative);
}

#[test]
fn the_limit_on_length_is_exact() {
    // Untouched zeros cost no memory.
    let bytes = vec![0; Limits::INPUT_BYTES + 1];
    assert_eq!(read(&bytes).unwrap_err().cause, Cause::TooLarge);
    assert_eq!(check_length(&bytes[1..]), Ok(()));
}

#[test]
fn an_error_has_a_kind() {
    let kind = |text: &str| text.parse::<Puzzle>().unwrap_err().kind();
    assert_eq!(kind("words"), ReadErrorKind::NoCase);
    assert_eq!(kind("6\n0\0\0\0"), ReadErrorKind::NotText);
    assert_eq!(kind("6 0 1 3 R"), ReadErrorKind::Malformed);
    assert_eq!(kind("6 1 7 7 0"), ReadErrorKind::Invalid(PuzzleErrorKind::AppleOffBoard));
    assert_eq!(kind(&format!("{ONE}3 4")), ReadErrorKind::Unaccounted);
    assert_eq!(kind(&format!("{ONE}{TWO}")), ReadErrorKind::TooManyCases);
    assert_eq!(validate(b"6\n0\n1\n3 D")[0].kind(), ReadErrorKind::Layout);
}

#[test]
fn errors_display_the_place_the_cause_and_the_remedy() {
    let error = read(b"4\n1\n5 2\n0\n").unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 3: the apple at (5,2) is off the board; rows and columns go from 1 to 4"
    );
    let turn = Turn::new(0, Side::Left);
    assert!(Puzzle::new(4, vec![], vec![turn]).unwrap_err().to_string().starts_with("turn 1: "));
    assert_eq!(format!("{turn:?}"), "Turn(0 L)");
}
