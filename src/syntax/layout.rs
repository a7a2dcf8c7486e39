//! How statements are put in and taken out, in the learner's own layout.
//!
//! New code is given as if it stood at the margin, with a tab for each level of indentation.

use super::{Node, Splice, Tree};

impl Tree {
    /// One level of the learner's indentation.
    fn indentation(&self) -> &str {
        let step = |block: Node<'_>| {
            let (first, owner) = (*block.children().first()?, block.parent()?);
            let inner = first.indent().strip_prefix(owner.indent())?;
            (first.starts_line() && !inner.is_empty())
                .then_some(inner.len())
                .map(|length| first.start() - length..first.start())
        };
        let found = self.nodes().filter(|node| node.is_block()).find_map(step);
        found.map_or("    ", |range| &self.text[range])
    }

    /// `left operator right`, spaced as the learner would.
    pub fn join(&self, left: impl ToString, operator: &str, right: impl ToString) -> String {
        let operations = self.nodes().flat_map(Node::operations);
        let airiness: i32 = operations
            .filter(|binary| !binary.joins())
            .take(40)
            .map(|binary| if binary.left.end() < binary.operator.start() { 1 } else { -1 })
            .sum();
        let is_word = operator.starts_with(char::is_alphabetic) || ["&&", "||"].contains(&operator);
        let gap = if airiness >= 0 || is_word { " " } else { "" };
        [&left.to_string(), gap, operator, gap, &right.to_string()].concat()
    }

    /// An expression as a statement.
    pub fn sentence(&self, expression: impl ToString) -> String {
        expression.to_string() + self.dialect.words().end
    }

    /// `code + more`
    pub fn plus(&self, code: &str, more: i64) -> String {
        match (code.parse::<i64>(), more) {
            (Ok(number), _) => (number + more).to_string(),
            (_, 0) => code.into(),
            _ => self.join(code, if more < 0 { "-" } else { "+" }, more.abs()),
        }
    }

    /// `header` and its block: `if x:` or `if (x) {`, with `body` inside.
    pub fn compound(&self, keyword: &str, test: &str, body: &str) -> String {
        let body = body.replace('\n', "\n\t");
        match (self.dialect.has_braces(), test) {
            (true, "") => format!("{keyword} {{\n\t{body}\n}}"),
            (true, _) => format!("{keyword} ({test}) {{\n\t{body}\n}}"),
            (false, "") => format!("{keyword}:\n\t{body}"),
            (false, _) => format!("{keyword} {test}:\n\t{body}"),
        }
    }

    /// An `if` with its `else`.
    pub fn choice(&self, test: &str, then: &str, otherwise: &str) -> String {
        let gap = if self.dialect.has_braces() { " " } else { "\n" };
        [self.compound("if", test, then), self.compound("else", "", otherwise)].join(gap)
    }
}

impl<'a> Node<'a> {
    /// Makes this number so much more, by changing the constant in it if it has one.
    pub fn shifted(self, more: i64) -> Splice {
        let (inner, constant) = self.as_sum();
        let text = self.tree.plus(inner.text().trim_end(), constant + more);
        let binds_tighter = self.parent().and_then(|it| it.operation(&["*", "/", "%", "-"]));
        // `"time: " + time + 1` would append the digit.
        let sum = self.parent().and_then(|it| it.operation(&["+"]));
        let follows_text = sum.is_some_and(|it| it.right == self && it.left.has(Self::is_string));
        let needs_brackets = (binds_tighter.is_some() || follows_text) && self.number().is_none();
        let text = if needs_brackets { format!("({text})") } else { text };
        Splice::over(self.start()..self.start() + self.text().trim_end().len(), text)
    }

    /// Gives this loop the header of a `while`.
    pub fn as_while(self, test: &str) -> Splice {
        let end = self.header().last().map_or(self.start(), |last| last.end());
        let has_braces = self.tree.dialect.has_braces();
        let code = if has_braces { format!("while ({test})") } else { format!("while {test}:") };
        Splice::over(self.start()..end, code)
    }

    /// Puts `code` before this statement.
    pub fn put_before(self, code: &str) -> Splice {
        if self.kind() == "pass_statement" {
            self.replace(code)
        } else if self.is_lone_body() || self.is_on_its_headers_line() {
            self.replace(&format!("{code}\n{}", self.lifted()))
        } else if self.starts_line() {
            Splice::at(self.start(), self.laid_out(&format!("{code}\n"), self.indent()))
        } else {
            Splice::at(self.start(), self.laid_out(code, self.indent()) + self.gap())
        }
    }

    pub fn put_after(self, code: &str) -> Splice {
        if self.kind() == "pass_statement" {
            self.replace(code)
        } else if self.is_lone_body() || self.is_on_its_headers_line() {
            self.replace(&format!("{}\n{code}", self.lifted()))
        } else if let Some(end) = self.line_end() {
            Splice::at(end, self.laid_out(&format!("\n{code}"), self.indent()))
        } else {
            Splice::at(self.end(), self.gap().to_owned() + &self.laid_out(code, self.indent()))
        }
    }

    /// Gives this `if` an `else` with `code` in it.
    pub fn put_else(self, code: &str) -> Splice {
        let code =
            self.laid_out(&format!("\n{}", self.tree.compound("else", "", code)), self.indent());
        Splice::at(self.line_end().unwrap_or(self.end()), code)
    }

    /// Puts `code` at the end of this branch, which may be empty braces.
    pub fn put_last(self, code: &str) -> Splice {
        self.statements().last().map(|last| last.put_after(code)).unwrap_or_else(|| {
            let brace = self.end() - "}".len();
            let code = self.laid_out(&format!("\n\t{code}\n"), self.indent());
            Splice::over(self.tree.text[..brace].trim_end().len()..brace, code)
        })
    }

    /// Puts `code`, which may be several statements, in place of this one.
    pub fn replace(self, code: &str) -> Splice {
        let Some(owner) = self.ancestors().find(|node| !node.is_block()).filter(|_| {
            code.contains('\n') && (self.is_lone_body() || self.is_on_its_headers_line())
        }) else {
            return Splice::of(self, self.laid_out(code, self.indent()));
        };
        let block = match self.tree.dialect.has_braces() {
            true => format!(" {{\n\t{}\n}}", code.replace('\n', "\n\t")),
            false => format!("\n\t{}", code.replace('\n', "\n\t")),
        };
        let start = self.tree.text[..self.start()].trim_end().len();
        let header = self.tree.nodes().rfind(|node| node.end() == start).unwrap_or(owner);
        Splice::over(start..self.end(), self.laid_out(&block, header.indent()))
    }

    /// Moves it before `anchor`, or behind it. Nothing if it would never run there, or would not
    /// mean the same.
    pub fn moved(self, anchor: Self, is_behind: bool) -> Vec<Splice> {
        let end = anchor.subtree().last().filter(|_| is_behind && anchor.is_simple());
        if !self.makes_sense_at(end.unwrap_or(anchor)) || is_behind && anchor.is_jump() {
            return Vec::new();
        }
        let put = if is_behind { Self::put_after } else { Self::put_before };
        vec![self.removal(), put(anchor, &self.lifted())]
    }

    /// Takes a statement out, with its lines if it has them to itself.
    pub fn removal(self) -> Splice {
        let text = &self.tree.text;
        if !self.tree.dialect.has_braces() && self.siblings().len() == 1 {
            return Splice::of(self, "pass");
        } else if self.is_lone_body() {
            return Splice::of(self, "{}");
        }
        let range = match self.line_end() {
            Some(end) if self.starts_line() => {
                let above = &text[..self.line_start()];
                match above.strip_suffix('\n') {
                    Some(above) => above.strip_suffix('\r').unwrap_or(above).len()..end,
                    None => 0..text[end..].find('\n').map_or(end, |at| end + at + 1),
                }
            }
            Some(_) => text[..self.start()].trim_end().len()..self.end(),
            None => {
                self.start()..text.len() - text[self.end()..].trim_start_matches([' ', ';']).len()
            }
        };
        Splice::over(range, "")
    }

    /// The same, with the comments and empty lines above it.
    pub fn whole_removal(self) -> Splice {
        let removal = self.removal();
        let start = self.end_of_code_above().filter(|_| removal.text.is_empty());
        Splice::over(start.unwrap_or(removal.range.start)..removal.range.end, removal.text)
    }

    /// Puts `code` in place of this statement and its comments.
    pub fn replace_whole(self, code: &str) -> Splice {
        let Some((above, end)) = self.end_of_code_above().zip(self.line_end()) else {
            return self.replace(code);
        };
        // A comment may be indented otherwise than the statement.
        let first = self.end() - self.tree.text[above..self.end()].trim_start().len();
        let start = self.tree.text[..first].trim_end_matches([' ', '\t']).len();
        Splice::over(start..end, self.indent().to_owned() + &self.laid_out(code, self.indent()))
    }

    /// Where the last line with code on it ends, above a statement that has its lines to itself.
    fn end_of_code_above(self) -> Option<usize> {
        let is_alone = self.starts_line() && !self.is_lone_body() && self.line_end().is_some();
        let last = self
            .tree
            .nodes()
            .rfind(|it| is_alone && it.id < self.id && it.end() <= self.start())?;
        last.line_end()
    }

    /// Its text as if it stood at the margin, with the comment behind it.
    pub fn lifted(self) -> String {
        let is_own_line = self.starts_line() && !self.is_lone_body();
        let end = self.line_end().filter(|_| is_own_line).unwrap_or(self.end());
        self.at_margin(&self.tree.text[self.start()..end])
    }

    /// `text`, which stands where this node does, as if it stood at the margin.
    pub fn at_margin(self, text: &str) -> String {
        text.trim_end().replace('\r', "").replace(&format!("\n{}", self.indent()), "\n")
    }

    /// The statements of its block, itself among them.
    pub fn siblings(self) -> Vec<Self> {
        match self.parent().filter(|parent| parent.is_block() || parent.is_case()) {
            Some(block) => block.statements(),
            None => vec![self],
        }
    }

    /// The statements of a block or a branch, which may be a lone one.
    pub fn statements(self) -> Vec<Self> {
        match self.kind() {
            "else_clause" => self.children().pop().map_or(Vec::new(), Self::statements),
            _ if self.is_case() => {
                self.children().into_iter().filter(|it| it.is_statement()).collect()
            }
            _ if self.is_block() => self.children(),
            _ => vec![self],
        }
    }

    fn laid_out(self, code: &str, indent: &str) -> String {
        let line = |line: &str| {
            let rest = line.trim_start_matches('\t');
            let levels = if rest.is_empty() { 0 } else { line.len() - rest.len() };
            self.tree.indentation().repeat(levels) + rest
        };
        let indented = Vec::from_iter(code.split('\n').map(line)).join(&format!("\n{indent}"));
        indented.replace(&format!("\n{indent}\n"), "\n\n")
    }

    /// What parts two statements on one line.
    fn gap(self) -> &'static str {
        if self.tree.dialect.has_braces() { " " } else { "; " }
    }

    /// As in Python's `if over: break`.
    fn is_on_its_headers_line(self) -> bool {
        !self.tree.dialect.has_braces() && !self.starts_line() && self.siblings().len() == 1
    }

    fn line_start(self) -> usize {
        self.tree.text[..self.start()].rfind('\n').map_or(0, |end| end + 1)
    }

    pub fn starts_line(self) -> bool {
        self.indent().len() == self.start() - self.line_start()
    }

    /// The white space that its first line starts with.
    pub fn indent(self) -> &'a str {
        let before = &self.tree.text[self.line_start()..self.start()];
        &before[..before.len() - before.trim_start().len()]
    }

    /// Where its last line ends, if no more than a comment follows it there.
    pub fn line_end(self) -> Option<usize> {
        let end = self.start() + self.text().trim_end().len();
        let rest = self.tree.text[end..].lines().next().unwrap_or_default();
        let more = rest.trim_start_matches([' ', '\t', ';']);
        let is_last = more.is_empty() || more.starts_with(self.tree.dialect.words().comment);
        is_last.then_some(end + rest.len())
    }
}

#[test]
fn an_empty_line_is_not_indented() {
    let tree = Tree::parse("if z:\n  a\n", crate::program::Language::Python).unwrap();
    let old = tree.root().find(Node::is_simple).unwrap();
    let splice = old.replace(&tree.compound("if", "x", "a\n\nb"));
    assert_eq!(Splice::apply(&tree.text, &[splice]), "if z:\n  if x:\n    a\n\n    b\n");
}

#[test]
fn a_number_behind_a_text_is_shifted_in_brackets() {
    let shifted = |code: &str| {
        let tree = Tree::parse(code, crate::program::Language::JavaScript).unwrap();
        let time = tree.nodes().find(|it| it.text() == "time").unwrap();
        Splice::apply(code, &[time.shifted(1)])
    };
    assert_eq!(shifted("f('at ' + time + 's')"), "f('at ' + (time + 1) + 's')");
    assert_eq!(shifted("f(time + 's')"), "f(time + 1 + 's')");
}
