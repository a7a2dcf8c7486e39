//! What comes along with code that is copied from a page, a chat or one's own notes. It keeps the
//! code from being parsed, so it is the one thing that is sought in the text.

use std::ops::Range;

use super::{Splice, Tree};
use crate::program::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Debris {
    /// A Markdown fence, with any words around it.
    Fence,
    LineNumbers,
    /// No-break spaces, curled quotes and the like.
    Letters,
    /// Lines of prose above the code, such as a title or the name of a button.
    Title,
    /// The same below the code, such as a sample.
    Trailer,
    /// Lines of prose that lack the language's sign for a comment.
    Notes,
    /// The sign for a comment, on all of the code.
    CommentedOut,
}

const LETTERS: [(char, &str); 9] = [
    ('\u{a0}', " "),
    ('\u{3000}', "  "),
    ('\u{200b}', ""),
    ('\u{feff}', ""),
    ('‘', "'"),
    ('’', "'"),
    ('“', "\""),
    ('”', "\""),
    ('−', "-"),
];

/// The first kind that is found, and the splices that take all of it away.
pub fn debris(text: &str, language: Language) -> Option<(Debris, Vec<Splice>)> {
    let mut end = 0;
    let lines = Vec::from_iter(text.split_inclusive('\n').map(|line| {
        end += line.len();
        (end - line.len(), line)
    }));
    let tree = Tree::study(text, language);
    let kinds = [
        (Debris::CommentedOut, tree.as_ref().and_then(commented_out)),
        (Debris::Fence, fence(text, &lines)),
        (Debris::LineNumbers, line_numbers(&lines)),
        (Debris::Letters, tree.as_ref().map(letters)),
        (Debris::Title, title(text, &lines, language)),
        (Debris::Trailer, trailer(text, &lines, language)),
        (
            Debris::Notes,
            tree.as_ref().filter(|it| it.has_error).and_then(|tree| notes(tree, &lines)),
        ),
    ];
    kinds.into_iter().find_map(|(kind, splices)| Some((kind, splices.filter(|it| !it.is_empty())?)))
}

type Line<'a> = (usize, &'a str);

fn fence(text: &str, lines: &[Line]) -> Option<Vec<Splice>> {
    let mut fences = lines
        .iter()
        .filter(|(_, line)| ["```", "~~~"].iter().any(|it| line.trim_start().starts_with(it)));
    let &(start, first) = fences.next()?;
    Some(match fences.next() {
        Some(&(close, _)) => {
            vec![Splice::over(0..start + first.len(), ""), Splice::over(close..text.len(), "")]
        }
        None if start * 2 < text.len() => vec![Splice::over(0..start + first.len(), "")],
        None => vec![Splice::over(start..text.len(), "")],
    })
}

/// Numbers that count up by one, each before its line or all in a column above the code.
fn line_numbers(lines: &[Line]) -> Option<Vec<Splice>> {
    let numbered =
        lines.iter().filter(|(_, line)| !line.trim().is_empty()).map_while(|&(start, line)| {
            let digits = line.trim_start().split(|letter: char| !letter.is_ascii_digit()).next()?;
            let rest = line.trim_start()[digits.len()..].trim_start_matches(['.', ':', '|']);
            Some((digits.parse::<usize>().ok()?, start, line, rest))
        });
    let numbered = Vec::from_iter(numbered);
    (numbered.len() > 2 && numbered.windows(2).all(|two| two[0].0 + 1 == two[1].0)).then_some(())?;
    let (_, _, first, code) =
        *numbered.iter().find(|(.., rest)| !rest.trim().is_empty()).unwrap_or(&numbered[0]);
    let is_column = code.trim().is_empty();
    // The code starts in one column if the numbers are padded, and else behind one gap.
    let gap = code.len() - code.trim_start().len();
    let is_padded = gap > 1 && !code.starts_with('\t');
    let removal = |&(_, start, line, rest): &(usize, usize, &str, &str)| {
        let width =
            if is_padded { first.len() - code.len() + gap } else { line.len() - rest.len() + gap };
        let blank = line.len() - rest.trim_start_matches([' ', '\t', '\u{a0}']).len();
        Splice::over(
            start
                ..start
                    + if is_column {
                        line.len()
                    } else {
                        (0..=width.min(blank)).rfind(|&it| line.is_char_boundary(it)).unwrap_or(0)
                    },
            "",
        )
    };
    Some(numbered.iter().map(removal).collect())
}

/// The comments and strings, where anything may stand.
fn quoted(tree: &Tree) -> Vec<Range<usize>> {
    let strings = tree.nodes().filter(|it| it.is_string()).map(|it| it.range());
    strings.chain(tree.comments.iter().cloned()).collect()
}

fn letters(tree: &Tree) -> Vec<Splice> {
    let harmless = quoted(tree);
    let plain = |(at, letter): (usize, char)| {
        let (_, plain) = LETTERS.iter().find(|(odd, _)| *odd == letter)?;
        harmless
            .iter()
            .all(|range| !range.contains(&at))
            .then(|| Splice::over(at..at + letter.len_utf8(), plain))
    };
    tree.text.char_indices().filter_map(plain).collect()
}

/// Lines that open with two words of Korean, or with a `//` that is no comment here.
fn notes(tree: &Tree, lines: &[Line]) -> Option<Vec<Splice>> {
    let (harmless, sign) = (quoted(tree), tree.dialect.words().comment);
    let comment = |&(start, line): &Line| {
        let (note, mut words) = (line.trim_start(), line.split_whitespace());
        let at = start + line.len() - note.len();
        let is_prose = words.next()?.chars().all(|it| !it.is_ascii() && it.is_alphabetic())
            && words.next().is_some_and(|word| word.starts_with(char::is_alphanumeric));
        let splice = match note.starts_with("//") {
            true => Splice::over(at..at + "//".len(), sign),
            false => is_prose.then(|| Splice::at(at, format!("{sign} ")))?,
        };
        harmless.iter().all(|range| !range.contains(&at)).then_some(splice)
    };
    let splices = Vec::from_iter(lines.iter().filter_map(comment));
    let mended = Tree::study(&Splice::apply(&tree.text, &splices), tree.language)?;
    (!mended.has_error).then_some(splices)
}

/// A program that has loops only once its comment signs are gone.
pub fn commented_out(tree: &Tree) -> Option<Vec<Splice>> {
    let (text, sign) = (&tree.text, tree.dialect.words().comment);
    let has_loop = |tree: &Tree| tree.nodes().any(|it| it.is_loop());
    let longest = quoted(tree).into_iter().max_by_key(Range::len).filter(|_| !has_loop(tree))?;
    let splices = if text[longest.clone()].contains('\n') {
        let width = if text[longest.start..].starts_with("/*") { "/*".len() } else { "'''".len() };
        let ends = [longest.start..longest.start + width, longest.end - width..longest.end];
        let is_sign = |end: &Range<usize>| text.get(end.clone()).is_some();
        ends.into_iter().filter(is_sign).map(|end| Splice::over(end, "")).collect()
    } else {
        let signs = tree.comments.iter().filter(|it| text[it.start..].starts_with(sign));
        let signs = Vec::from_iter(signs.map(|it| it.start..it.start + sign.len()));
        // An editor puts a space behind each sign, or behind none.
        let is_spaced = signs.iter().all(|it| text[it.end..].starts_with(char::is_whitespace));
        let gap = |at: usize| usize::from(is_spaced && text[at..].starts_with(' '));
        Vec::from_iter(signs.iter().map(|it| Splice::over(it.start..it.end + gap(it.end), "")))
    };
    has_loop(&Tree::study(&Splice::apply(text, &splices), tree.language)?).then_some(splices)
}

fn title(text: &str, lines: &[Line], language: Language) -> Option<Vec<Splice>> {
    let is_prose = |(_, line): &&Line| {
        let is_korean = line.chars().take_while(|it| it.is_alphanumeric()).any(|it| !it.is_ascii());
        !line.contains(['=', ';', '{'])
            && (is_korean || !line.contains(['(', '"', '\'']))
            && !["import ", "from ", "package ", "#include", "/*", "//"]
                .iter()
                .any(|it| line.trim_start().starts_with(it))
    };
    let (start, last) = lines.iter().take(20).take_while(is_prose).last()?;
    let end = start + last.len();
    (end < text.len() && has_error(text, language) && !has_error(&text[end..], language))
        .then(|| vec![Splice::over(0..end, "")])
}

fn trailer(text: &str, lines: &[Line], language: Language) -> Option<Vec<Splice>> {
    let is_of_code = |first: char| first.is_whitespace() || first.is_ascii_lowercase();
    let is_prose = |(_, line): &&Line| {
        !line.contains(['=', ';', '(', ')', '{', '}', '[', ']', '"', '\'', '#', '/'])
            && (line.trim().is_empty() || !line.starts_with(is_of_code))
    };
    let &(start, _) = lines.iter().rev().take_while(is_prose).last()?;
    (start > 0 && has_error(text, language) && !has_error(&text[..start], language))
        .then(|| vec![Splice::over(start..text.len(), "")])
}

fn has_error(text: &str, language: Language) -> bool {
    Tree::study(text, language).is_none_or(|tree| tree.has_error)
}

#[test]
fn what_came_along_is_named_and_all_of_it_goes() {
    let code = "import sys\nif sys:\n    print('뱀\u{a0}')\n";
    let pastes = [
        (Debris::Trailer, format!("{code}\n예제 입력\n6\n3 D\n")),
        (Debris::Fence, format!("My solution:\n```python\n{code}```\nThanks!\n")),
        (Debris::LineNumbers, "9   import sys\n10  if sys:\n11      print('뱀\u{a0}')\n".into()),
        (Debris::LineNumbers, "9 import sys\n10 if sys:\n11     print('뱀\u{a0}')\n".into()),
        (Debris::LineNumbers, format!("1\n2\n3\n{code}")),
        (Debris::Letters, code.replace("    ", "\u{a0} \u{a0} ")),
        (Debris::Title, format!("[3190] 뱀 풀이\n복사\n\n{code}")),
        (Debris::Title, format!("뱀 문제 (꼬리가 '먼저'가 아님)\n\n{code}")),
    ];
    for (kind, text) in pastes {
        let (found, splices) = debris(&text, Language::Python).expect(&text);
        assert_eq!((found, &*Splice::apply(&text, &splices)), (kind, code));
    }
    assert!(debris(code, Language::Python).is_none());
}

#[test]
fn notes_become_comments_and_a_program_that_is_all_comment_comes_back() {
    let (python, c) = ("for x in y:\n    z()\n", "int main() { for (;;) {}\n}\n");
    let mended = |text: &str, language| {
        debris(text, language).map(|(kind, splices)| (kind, Splice::apply(text, &splices)))
    };
    let noted = mended(&format!("{python}// a = b\n벽에 부딪히면 t += 1 함\n"), Language::Python);
    assert_eq!(
        noted,
        Some((Debris::Notes, format!("{python}# a = b\n# 벽에 부딪히면 t += 1 함\n")))
    );
    let switched_off = [
        ("# for x in y:\n#     z()\n".into(), python, Language::Python),
        (format!("'''{python}'''"), python, Language::Python),
        ("//int main() { for (;;) {}\n//}\n".into(), c, Language::C),
        (format!("/*{c}*/"), c, Language::C),
    ];
    for (text, code, language) in switched_off {
        assert_eq!(mended(&text, language), Some((Debris::CommentedOut, code.into())));
    }
    assert_eq!(mended("# a plan, for later\n뱀 = []\n", Language::Python), None);
}
