//! Cases among markup, titles and remarks: none is dropped, and no answer is made up.

use oorandom::Rand32;

use super::*;

fn joined(case: &str, joint: &str) -> String {
    case.trim().replace('\n', joint)
}

/// Ways to write a case that are all read.
fn readable(case: &str) -> Vec<String> {
    let line = one_line(case);
    vec![
        case.into(),
        prefixed("> ", case),
        format!("```text\n{case}```"),
        format!("/*\n{} */", prefixed(" * ", case)),
        format!("s = {line}"),
        format!("s = {case}"),
        format!("Input 2 {line}"),
        format!("입력 {line}를 넣어 보세요"),
        format!("try {line} and see"),
        format!("2) {line}"),
        format!("a: 1, b: 2, c: 3, d: 4, e: 5, f: '{line}'"),
        format!("echo \"{line}\" | ./a.out"),
        format!("printf '{}\\n' | python3 a.py", joined(case, r"\n")),
        format!("\"{}\" | java Main", joined(case, "`n")),
        format!("{{\"id\":7,\"input\":\"{}\",\"ms\":12}}", joined(case, r"\r\n")),
        format!("\"s = \\\"{}\\\"\\n\",", joined(case, r"\\n")),
        format!("lines = [\"{}\"];", joined(case, "\", \"")),
        format!("in = \"{}\";", joined(case, "\\n\" + \"")),
        format!("in = \"{}\";", joined(&case.replacen('\n', r"\n", 2), "\\n\"\n  + \"")),
        joined(case, " / "),
        case.lines().map(|line| format!("{line} (note)\n")).collect(),
        case.replacen('\n', " // N\n", 1).replacen(" D\n", " D # right\n", 1),
        format!("https://example.com/?in={}", joined(&case.replace(' ', "%20"), "%0A")),
        joined(case, "<br>\n"),
        format!("| 1 | {} | ok |", joined(case, "<BR />")),
        format!("<pre id=\"sample-input-1\"><code>{case}</code></pre>"),
        format!("<p>{}</p>", joined(&case.replace(' ', "&nbsp;"), "</p><p>")),
        format!("<td><span class=\"n\">{}</span></td>", joined(case, "</span><br><span>")),
        format!("<div data-input=\"{}\"></div>", joined(case, "&#10;")),
    ]
}

/// Ways that are refused.
fn unreadable(case: &str) -> Vec<String> {
    let numbered = case.lines().zip(1..).map(|(line, number)| format!("{number}: {line}\n"));
    vec![
        format!("data = {}", joined(case, ",")),
        format!("data = [{}]", one_line(case).replace(' ', ", ")),
        format!("N={}", joined(case, " then ")),
        format!("solve([{}'])", joined(case, "'], [").replace(" D", ", 'D").replace(" L", ", 'L")),
        case.lines().map(|line| format!("{line} is a note\n")).collect(),
        prefixed("line: ", case),
        numbered.collect(),
    ]
}

const PROSE: &[&str] = &[
    "",
    "-----",
    "# 3190",
    "## 2",
    "Case 4:",
    "예제 입력 1",
    "이 입력에서 2초 만에 끝납니다.",
    "My output:\n77",
    "내 출력: 77",
    "실행 결과: 77",
    "output: 77 // WA",
    "-> 77 (X)",
    "내 코드\n출력: 77",
    "> 77초 뒤에 회전한다",
    "answer != 77",
    "answer > 77",
    "1\n2\n3\n4\n5\nimport sys",
    "Got:\n77",
    "결과: 77%에서 틀렸습니다",
    "Result: 77%",
    "output: 77 (expected 9)",
    "const state = {\n  result: 77\n};",
    "dx = [0, 1, 0, -1]\nL = int(input())",
    "turns = [(3, 'D'), (15, 'L')]\nans = 77",
    "size = 100\nx, c = p[0], p[1]\n# [[3, 'D'], [15, 'L']]",
    "step = {2: (1, 0), 3: (0, -1)}\nturn = {'L': -1, 'D': 1}",
    "# 0 U 1 R 2 D 3 L, on a 2D board",
    "if (i<b && c>0) printf(\"%d\\n\", 0);",
    "<div class=\"likes\">77</div>",
    "| input | output |\n|---|---|",
];

#[test]
fn every_form_is_read_or_refused() {
    for text in readable(ONE) {
        reads(&text, &[(ONE, None)]);
        reads(format!("{TWO}{text}\n{TWO}"), &[(TWO, None), (ONE, None), (TWO, None)]);
    }
    for text in unreadable(ONE) {
        let error = read(format!("{TWO}\n{text}\n\n{TWO}").as_bytes()).expect_err(&text);
        assert!((7..7 + text.lines().count()).contains(&error.line()), "{error} in\n{text}");
    }
}

fn random_case(rng: &mut Rand32) -> String {
    let size = u64::from(rng.rand_range(2..12));
    let cells = (1..=size).flat_map(|row| (1..=size).map(move |column| Cell::new(row, column)));
    let apples = cells.skip(1).filter(|_| rng.rand_range(0..size as u32 * 3) == 0).collect();
    let mut second = 0;
    let turns = (0..rng.rand_range(1..5)).map(|_| {
        second += u64::from(rng.rand_range(1..5));
        Turn::new(second, [Side::Left, Side::Right][rng.rand_range(0..2) as usize])
    });
    Puzzle::new(size, apples, turns.collect()).unwrap().to_string()
}

#[test]
fn generated_pages_give_all_their_cases_or_a_refusal() {
    let mut rng = Rand32::new(3190);
    let (mut read_pages, mut readable_pages) = (0, 0);
    for _ in 0..1500 {
        let cases: Vec<String> = (0..rng.rand_range(1..4)).map(|_| random_case(&mut rng)).collect();
        let (mut page, mut is_readable) = (String::new(), true);
        for case in &cases {
            let is_hard = rng.rand_range(0..10) == 0;
            let forms = if is_hard { unreadable(case) } else { readable(case) };
            is_readable &= !is_hard;
            let mut pick = |count: usize| rng.rand_range(0..count as u32) as usize;
            let (before, after) = (PROSE[pick(PROSE.len())], PROSE[pick(PROSE.len())]);
            page += &format!("{before}\n{}\n{after}\n", forms[pick(forms.len())]);
        }
        readable_pages += usize::from(is_readable);
        if read(page.as_bytes()).is_ok() {
            read_pages += 1;
            reads(&page, &cases.iter().map(|case| (case.as_str(), None)).collect::<Vec<_>>());
        }
    }
    assert!(read_pages * 100 >= readable_pages * 98, "{read_pages} of {readable_pages}");
}

#[test]
fn an_answer_is_found_behind_a_button_or_in_a_table() {
    for button in ["복사", "Copy"] {
        reads(format!("예제 입력 1\n{button}\n{ONE}예제 출력 1\n{button}\n9"), &[(ONE, Some(9))]);
    }
    let table = format!("입력\t출력\n{}\t9\n{}\t4\n", ONE.trim(), TWO.trim());
    reads(table, &[(ONE, Some(9)), (TWO, Some(4))]);
    reads(one_line(ONE).replace(' ', "\t"), &[(ONE, None)]);
}

#[test]
fn a_case_in_named_arguments_is_not_dropped() {
    for turns in [r#"listOf("3 D", "15 L")"#, "[(3, 'D')]"] {
        let call = format!("run(\n  n = 6,\n  apples = [(3, 4), (2, 5)],\n  turns = {turns}\n)\n");
        refuses(&(call + TWO), 4, Cause::UnreadableCase);
    }
}

#[test]
fn several_cases_share_a_line() {
    let (one, two) = (joined(ONE, r"\n"), joined(TWO, r"\n"));
    reads(
        format!(r#"[{{"input":"{one}\n","output":"9\n"}},{{"input":"{two}","output":4}}]"#),
        &[(ONE, Some(9)), (TWO, Some(4))],
    );
    let unanswered = [(ONE, None), (TWO, None)];
    reads(
        format!(r#"[{{"output":"9","input":"{one}"}},{{"output":"4","input":"{two}"}}]"#),
        &unanswered,
    );
    reads(format!(r#"check("{one}", 9); check("{two}", 4);"#), &unanswered);
    reads(format!(r#"s = "{one}\n{two}""#), &unanswered);
    reads(
        format!("{} -> 9, {} -> 4", one_line(ONE), one_line(TWO)),
        &[(ONE, Some(9)), (TWO, Some(4))],
    );
}

#[test]
fn a_case_without_turns_needs_an_introduction() {
    for text in ["s = 5 0 0", "run('5 0 0')", "Input: 5 0 0", r#"{"in":"5\n0\n0","id":3}"#] {
        reads(format!("{ONE}{text}"), &[(ONE, None), (BARE, None)]);
    }
    refuses(&format!("{ONE}colour: 5 0 0"), 10, Cause::UnreadableCase);
    reads(format!("{ONE}colour = (5, 0, 0)"), &[(ONE, None)]);
    refuses("1,000\n0\n0\n", 2, Cause::Breaks(Limits::SOLVER.violation(Figure::Size, 0).unwrap()));
}

#[test]
fn a_numbered_title_is_no_answer_and_no_count() {
    for title in ["3190", "# 3190", "// 14", "**7**", "<h1>7</h1>"] {
        reads(format!("{title}\n\n{ONE}"), &[(ONE, None)]);
    }
    for mark in ["", "#", "## ", "// ", "- ", "[case] "] {
        reads(format!("{mark}1\n{ONE}{mark}2\n{TWO}"), &[(ONE, None), (TWO, None)]);
        reads(format!("{mark}1\n{ONE}9\n\n{mark}2\n{TWO}4"), &[(ONE, Some(9)), (TWO, Some(4))]);
    }
    reads(format!("{ONE}\n# 7\n{TWO}# 3190"), &[(ONE, None), (TWO, None)]);
    refuses(&format!("{ONE}\n# 6\n# 0\n# 1\n# 3\n"), 14, Cause::TurnWithoutLetter);
    refuses("# 3190\n6\n1\n3,4\n0\n", 4, Cause::Expected(Item::Apple(0)));
    refuses(&format!("{ONE}예제 입력 2\n0\n1\n3 D\n"), 11, Cause::Stray);
}

#[test]
fn an_answer_goes_to_its_own_case_or_to_none() {
    let both = [(ONE, Some(9)), (TWO, Some(4))];
    reads(format!("답: 9\n{ONE}\n답: 4\n{TWO}"), &both);
    reads(format!("답: 9\n{ONE}답: 4\n{TWO}"), &both);
    reads(format!("Output\n9\nInput\n{ONE}\nOutput\n4\nInput\n{TWO}"), &both);
    reads(format!("{ONE}\n답: 9\n{TWO}\n답: 4"), &both);
    reads(format!("{ONE}{TWO}Output\n8\n8\nExpected\n9\n4"), &both);

    let neither = [(ONE, None), (TWO, None)];
    reads(format!("{ONE}\n답: 4\n{TWO}"), &neither);
    reads(format!("{ONE}\n## Test 2\n\nExpected: 4\n\n{TWO}"), &neither);
    reads(format!("답: 9\nthe first one\n{ONE}답: 4\nthe second one\n{TWO}"), &neither);
    reads(format!("{ONE}{TWO}예제 출력 1\n9"), &neither);
    reads(format!("{ONE}{TWO}Output\n9\n4\nMine:\n8\n8"), &both);
}

#[test]
fn the_expected_answer_outranks_a_programs_output() {
    for lines in [
        "Output: 8\nExpected: 9",
        "정답: 9\n출력: 8",
        "8\n답: 9",
        "Expected output:\n9\nMy output:\n8",
    ] {
        reads(format!("{ONE}{lines}"), &[(ONE, Some(9))]);
    }
    reads(format!("{ONE}output: 8\noutput: 7"), &[(ONE, None)]);
}

#[test]
fn a_refused_line_is_quoted_as_it_stands() {
    for line in [r#"s = "6\n0\n1\n3 R""#, "６ ０ １ ３ Ｒ", "6<br>0<br>1<br>3&nbsp;R"] {
        let error = read(format!("a<br>b\n{line}\n").as_bytes()).unwrap_err();
        assert_eq!((error.line(), &error.cause, error.excerpt()), (2, &Cause::RightIsD, line));
    }
}
