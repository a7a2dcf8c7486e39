//! The causes that baem can guess at.

/// A usual cause of a tool's complaint. It is a guess, and is worded as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    // Of the program's text.
    NameTaken(String),
    UnknownName(String),
    /// A standard name, and the line that brings it in.
    NeedsImport(String, String),
    /// A name in `std`, and its header.
    NeedsHeader(String, &'static str),
    MissingModule(String),
    VisualStudioOnly(String),
    CppInCFile,
    Python2,
    Indentation,
    PastedCharacter,
    NoMain,
    NeedsThrows,
    NeedsStatic,
    NeedsGlobal,
    // Of reading the input.
    MissingFile,
    ReadsTooMuch,
    LetterAsNumber,
    LineNotSplit,
    MissingLineOrField,
    WrongNumberOfValues,
    // Of values.
    TextAsNumber,
    FloatAsInteger,
    PairAsTwoArguments,
    ListAsKey,
    ListAsDeque,
    MapAsList,
    FunctionHidden,
    NoValue,
    // Of the game.
    BadIndex,
    NegativeIndex,
    UndefinedIndexed,
    EmptyContainer,
    MissingKey,
    DeepRecursion,
    BadAccess,
}
