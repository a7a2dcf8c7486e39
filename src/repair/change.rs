//! The kinds of edit, and which of them each named mistake calls for.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Comparison,
    Operator,
    Constant,
    FirstValue,
    OffByOne,
    Size,
    VariableForConstant,
    Variable,
    Rename,
    Swap,
    Letter,
    Assignment,
    Brackets,
    Equality,
    OtherEnd,
    Conversion,
    SeparateRows,
    Modulo,
    Reading,
    Guard,
    Condition,
    Branch,
    Move,
    Removal,
    Debugging,
    StartCell,
    Cell,
    TailCell,
    EatenApple,
    LastLeg,
    Statement,
}

impl Change {
    /// The changes that most often mend a mistake.
    pub fn for_mistake(id: &str) -> &'static [Self] {
        use Change::*;
        match id {
            "start-cell-not-body" => &[StartCell, Brackets],
            "apple-not-removed" => &[EatenApple, Assignment],
            "eaten-cell-not-body" => &[Cell, Assignment, Move],
            "tail-never-cleared" => &[TailCell, Assignment, OtherEnd],
            "no-body-collision" => &[Equality, Brackets, Condition, Cell],
            "tail-moves-first" | "turn-too-early" | "turn-too-late" => &[Move],
            "turn-skipped-when-eating" => &[Move, Branch, Removal],
            "only-first-turn" => &[VariableForConstant, Statement],
            "never-turns" => &[Conversion, Equality, Reading, Letter],
            "turns-always-one-way" => &[Equality, Letter, Conversion],
            "turns-sorted-as-text" => &[Conversion, Removal],
            "direction-goes-negative" => &[Modulo],
            "left-right-swapped" => &[Letter, Swap],
            "row-column-swapped" => &[Swap],
            "wall-too-near" | "wall-too-far" => &[Comparison],
            "apples-counted-from-zero" | "answer-off-by-one" => &[OffByOne],
            "rows-share-one-list" => &[SeparateRows],
            "array-too-small" => &[Size],
            "invented-time-limit" | "stops-after-last-turn" => &[Size, LastLeg],
            "prints-nothing" | "never-ends" => &[Statement],
            "exit-code-not-zero" => &[Constant],
            _ => &[],
        }
    }
}
