//! The snake as a queue: the wrong end of it, and a push, a pop or a removal that is missing.

use super::*;
use crate::program::Language;

/// Methods that do the same at the two ends.
const ENDS: [[&str; 2]; 18] = [
    ["popleft", "pop"],
    ["appendleft", "append"],
    ["front", "back"],
    ["pop_front", "pop_back"],
    ["push_front", "push_back"],
    ["emplace_front", "emplace_back"],
    ["pollFirst", "pollLast"],
    ["poll", "pollLast"],
    ["removeFirst", "removeLast"],
    ["peekFirst", "peekLast"],
    ["peek", "peekLast"],
    ["getFirst", "getLast"],
    ["addFirst", "addLast"],
    ["addFirst", "add"],
    ["offerFirst", "offerLast"],
    ["offerFirst", "offer"],
    ["shift", "pop"],
    ["unshift", "push"],
];

/// For each way to add to a queue, the ways to take from its other end.
const PUSHES: [(Language, &str, &[&str]); 9] = [
    (Language::Python, "append", &["popleft()", "pop(0)"]),
    (Language::Python, "appendleft insert", &["pop()"]),
    (Language::Cpp, "push emplace", &["pop()"]),
    (Language::Cpp, "push_back emplace_back", &["pop_front()"]),
    (Language::Cpp, "push_front emplace_front", &["pop_back()"]),
    (Language::Java, "add addLast offer offerLast", &["poll()"]),
    (Language::Java, "addFirst offerFirst push", &["removeLast()"]),
    (Language::JavaScript, "push", &["shift()"]),
    (Language::JavaScript, "unshift", &["pop()"]),
];

impl<'a> Ideas<'a> {
    pub(super) fn in_collections(&mut self) {
        for (node, call) in self.calls() {
            self.other_end(node, &call);
        }
        for (_, index) in self.nodes().filter_map(Node::subscript) {
            match index.number() {
                Some(0) => self.replace(Change::OtherEnd, self.pick(COMMON, REMOTE), index, -1),
                Some(-1) => self.replace(Change::OtherEnd, COMMON, index, 0),
                _ => {}
            }
        }
        for (node, call) in self.pushes() {
            self.missing_pop(node, &call);
            self.last_leg(node, &call);
        }
        self.missing_removal();
    }

    fn other_end(&mut self, node: Node, call: &Call) {
        let (Some(queue), name) = (call.receiver, call.name.text()) else { return };
        let is_known = |other: &str| match other {
            "popleft" | "appendleft" => self.syntax.is_python(),
            "shift" | "unshift" | "pop" | "push" => !self.syntax.is_typed(),
            _ => true,
        };
        let pairs = ENDS.iter().filter(|pair| pair.contains(&name));
        let others = pairs.map(|pair| pair[usize::from(pair[0] == name)]);
        for other in others.filter(|other| is_known(other)).collect::<Vec<_>>() {
            self.replace(Change::OtherEnd, LIKELY, call.name, other);
        }
        if self.syntax.is_python() && name == "pop" {
            let index = if call.arguments.is_empty() { "0" } else { "" };
            self.replace(Change::OtherEnd, LIKELY, node, format!("{queue}.pop({index})"));
        }
        // Looking where taking was meant, or the reverse.
        for [one, other] in [["peek", "poll"], ["poll", "peek"]] {
            if name.starts_with(one) {
                self.replace(Change::Operator, FAIR, call.name, name.replace(one, other));
            }
        }
    }

    pub(super) fn pushes(&self) -> Vec<(Node<'a>, Call<'a>)> {
        let adds = |call: &Call| call.receiver.is_some() && self.pops_for(call).is_some();
        self.calls().filter(|(node, call)| adds(call) && self.syntax.is_free(*node)).collect()
    }

    fn pops_for(&self, push: &Call) -> Option<&'static [&'static str]> {
        let mut known = PUSHES.iter().filter(|(language, ..)| *language == self.syntax.language);
        known.find(|(_, names, _)| names.split(' ').any(|n| n == push.name.text())).map(|k| k.2)
    }

    fn missing_pop(&mut self, node: Node<'a>, push: &Call<'a>) {
        let (Some(queue), Some(pops)) = (push.receiver, self.pops_for(push)) else { return };
        let is_taken_from = self.calls().any(|(_, call)| {
            let takes = ["pop", "poll", "remove", "shift"].map(|v| call.name.text().starts_with(v));
            call.receiver.is_some_and(|other| other.text() == queue.text()) && takes.contains(&true)
        });
        let rank = if is_taken_from { REMOTE } else { COMMON };
        for pop in pops {
            self.insert_in_play(Change::Statement, rank, &[queue], format!("{queue}.{pop}"));
        }
        // The queue is filled at the start, and the new head is never added.
        let Some(item) = self.pairs_within(node) else { return };
        for pair in distinct(self.pairs_of_names(), |pair| pair.map(Node::text)) {
            let push = rewritten(node, &[0, 1].map(|side| Splice::of(item[side], pair[side])));
            if !self.syntax.is_in_play(node) && self.syntax.is_in_play(pair[0]) {
                self.insert_in_play(Change::Statement, REMOTE, &[queue, pair[0], pair[1]], push);
            }
        }
    }

    /// The two values of what a push adds.
    fn pairs_within(&self, push: Node<'a>) -> Option<[Node<'a>; 2]> {
        let lists = push.subtree().into_iter().filter(|node| node.is_list() || node.is_arguments());
        lists.into_iter().find_map(|list| list.children().try_into().ok())
    }

    /// A last turn that never comes, so that a loop over the turns goes on to the end.
    fn last_leg(&mut self, node: Node<'a>, push: &Call<'a>) {
        let Some(reading) = node.ancestors().find(|outer| outer.is_loop()) else { return };
        let Some([second, side]) = self.pairs_within(node) else { return };
        let syntax = self.syntax;
        let after = syntax.slots.iter().find(|slot| slot.previous == Some(reading));
        let Some(slot) = after.filter(|_| push.receiver.is_some()) else { return };
        for letter in ["'D'", "\"D\"", "0"].into_iter().take(self.pick(1, 3)) {
            let turn = rewritten(
                node,
                &[Splice::of(second, sizes::LONGEST_GAME), Splice::of(side, letter)],
            );
            self.add(Change::LastLeg, FAIR, [slot.fill(&self.sentence(turn))]);
        }
    }

    /// `apples.remove(head)`, in the branch where `head in apples`.
    fn missing_removal(&mut self) {
        let verb = match self.syntax.language {
            Language::Cpp => "erase",
            Language::JavaScript => "delete",
            _ => "remove",
        };
        let by_operator = self.nodes().filter_map(|node| {
            let test = node.binary().filter(|test| test.operator.is(&["in", "not in"]))?;
            Some((node, test.right, test.left))
        });
        let by_method = self.calls().filter_map(|(node, call)| {
            let tests = ["contains", "containsKey", "count", "find", "has"];
            tests.contains(&call.name.text()).then_some((
                node,
                call.receiver?,
                *call.arguments.first()?,
            ))
        });
        for (test, apples, apple) in by_operator.chain(by_method) {
            let removal = self.sentence(format!("{apples}.{verb}({apple})"));
            for slot in self.branches(test) {
                self.add(Change::EatenApple, COMMON, [slot.fill(&removal)]);
            }
        }
    }
}

/// The text of `node` with some of its parts replaced.
fn rewritten(node: Node, splices: &[Splice]) -> String {
    let within = |splice: &Splice| {
        Splice::over(
            splice.range.start - node.start()..splice.range.end - node.start(),
            &splice.text,
        )
    };
    patch::apply(node.text(), splices.iter().map(within).collect::<Vec<_>>().iter())
}
