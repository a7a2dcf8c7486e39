//! Which message of which language's tools suggests which cause. The first match counts.

use super::Hint::{self, *};
use super::message::{Message, Table};
use super::{Report, names};
use crate::program::Language;

pub fn of(report: &Report, language: Language) -> Option<Hint> {
    let message = Message::new(&report.message);
    match language {
        Language::Python => python(&message),
        Language::Java => java(&message),
        Language::JavaScript => javascript(&message),
        Language::Rust => rust(&message),
        Language::C | Language::Cpp => c_family(&message, language, report.involves_library),
    }
}

pub fn of_signal(signal: &str) -> Option<Hint> {
    ["SIGSEGV", "SIGBUS", "ACCESS_VIOLATION"].contains(&signal).then_some(BadAccess)
}

const PYTHON: Table = &[
    (Python2, &["SyntaxError: Missing parentheses in call to 'print'"]),
    (PastedCharacter, &["SyntaxError: invalid character", "SyntaxError: invalid non-printable"]),
    (Indentation, &["TabError", "IndentationError: un"]),
    (NeedsGlobal, &["UnboundLocalError"]),
    (MissingFile, &["FileNotFoundError"]),
    (ReadsTooMuch, &["EOFError", r"ValueError: invalid literal for int\(\) with base 10: ''"]),
    (LetterAsNumber, &["ValueError: invalid literal.*'D'", "ValueError: invalid literal.*'L'"]),
    (LineNotSplit, &[r"ValueError: invalid literal for int\(\) with base 10: '.*\d [\dLD]"]),
    (WrongNumberOfValues, &["ValueError: .* values to unpack"]),
    (TextAsNumber, &["TypeError: .*'str' and 'int'", "TypeError: .*'int' and 'str'"]),
    (TextAsNumber, &["TypeError: list indices.*not str", "TypeError: tuple indices.*not str"]),
    (TextAsNumber, &["TypeError: 'str' object cannot be interpreted as an integer"]),
    (
        TextAsNumber,
        &[
            "TypeError: can only concatenate str .not 'int'",
            "TypeError: not all arguments converted",
        ],
    ),
    (TextAsNumber, &["TypeError: can't multiply sequence by non-int of type 'str'"]),
    (FloatAsInteger, &["TypeError: 'float' object cannot be", "TypeError: .* indices.*not float"]),
    (PairAsTwoArguments, &[r"TypeError: .*append.*\(\) takes exactly one argument \(2 given\)"]),
    (ListAsKey, &["TypeError: .*unhashable type: 'list'"]),
    (ListAsDeque, &["AttributeError: 'list' object has no attribute '.*left'"]),
    (MapAsList, &["TypeError: 'map' object is not subscriptable"]),
    (FunctionHidden, &["TypeError: '.*' object is not callable"]),
    (NoValue, &["TypeError: .*NoneType", "AttributeError: 'NoneType'"]),
    (EmptyContainer, &["IndexError: pop from .*empty", "IndexError: deque index"]),
    (BadIndex, &["IndexError: list index", "IndexError: list assignment index"]),
    (MissingKey, &["KeyError"]),
    (DeepRecursion, &["RecursionError"]),
];

fn python(message: &Message) -> Option<Hint> {
    if let Some(name) = message.name(&["NameError: name '(.*?)' is not defined"]) {
        return Some(names::unknown(name, Language::Python));
    }
    let module = message.name(&["ModuleNotFoundError: No module named '(.*?)'"]);
    module.map(|name| MissingModule(name.into())).or_else(|| message.look_up(PYTHON))
}

const JAVA: Table = &[
    (NoMain, &[r".*\.java: public static void main\(String\[] args\)\?"]),
    (PastedCharacter, &[r"illegal character: '\\u"]),
    (NeedsThrows, &["unreported exception IOException"]),
    (NeedsStatic, &["non-static .* cannot be referenced from a static context"]),
    (MissingFile, &[r"java\.io\.FileNotFoundException", r"java\.nio\.file\.NoSuchFileException"]),
    (ReadsTooMuch, &[r"java\.util\.NoSuchElementException.*java\.util\.Scanner"]),
    (ReadsTooMuch, &[r"java\.lang\.NullPointerException.*BufferedReader\.readLine\(\)' is null"]),
    (ReadsTooMuch, &[r"java\.lang\.NullPointerException.*StringTokenizer\.<init>"]),
    (WrongNumberOfValues, &[r"java\.util\.NoSuchElementException.*java\.util\.StringTokenizer"]),
    (LetterAsNumber, &[r"java\.util\.InputMismatchException"]),
    (LetterAsNumber, &[".*NumberFormatException.*: 'D'", ".*NumberFormatException.*: 'L'"]),
    (LineNotSplit, &[r"java\.lang\.NumberFormatException: For input string: '.*\d [\dLD]"]),
    (EmptyContainer, &[".*NoSuchElementException.*LinkedList", ".*NoSuchElementException.*Deque"]),
    (EmptyContainer, &[r".*NullPointerException.*value of 'java\.util\..*\.peek"]),
    (EmptyContainer, &[r".*NullPointerException.*value of 'java\.util\..*\.poll"]),
    (MissingKey, &[r".*NullPointerException.*value of 'java\.util\..*Map\.get\("]),
    (NegativeIndex, &[r"java\.lang\.ArrayIndexOutOfBoundsException: Index -"]),
    (NegativeIndex, &[r"java\.lang\.ArrayIndexOutOfBoundsException: -"]),
    (BadIndex, &[r"java\.lang\.ArrayIndexOutOfBounds", r"java\.lang\.IndexOutOfBounds"]),
    (DeepRecursion, &[r"java\.lang\.StackOverflowError"]),
];

fn java(message: &Message) -> Option<Hint> {
    let unknown = [
        "cannot find symbol symbol: class (.*?) ",
        "cannot find symbol symbol: variable (.*?) ",
        // `Map.Entry` without its import, and `system.out`.
        "package (.*?) does not exist",
    ];
    match message.name(&unknown) {
        Some(package) if package.contains('.') => Some(MissingModule(package.into())),
        Some(name) => Some(names::unknown(name, Language::Java)),
        None => message.look_up(JAVA),
    }
}

const JAVASCRIPT: Table = &[
    (MissingFile, &["Error: ENOENT"]),
    (UndefinedIndexed, &[r"TypeError: Cannot .* of undefined \(.*ing '\d"]),
    (UndefinedIndexed, &[r"TypeError: Cannot .* of undefined \(.*ing '-\d"]),
    (UndefinedIndexed, &[r"TypeError: Cannot .* property '\d.*' of undefined"]),
    (MissingLineOrField, &[r"TypeError: Cannot read.*undefined \(reading 'split'\)"]),
    (MissingLineOrField, &[r"TypeError: Cannot read.*undefined \(reading 'trim'\)"]),
    (DeepRecursion, &["RangeError: Maximum call stack size", "InternalError: stack overflow"]),
];

fn javascript(message: &Message) -> Option<Hint> {
    if let Some(name) = message.name(&["ReferenceError: (.*?) is not defined"]) {
        // A module has no `require`, and Node says so itself.
        return (name != "require").then(|| names::unknown(name, Language::JavaScript));
    }
    let module =
        message.name(&["Error.*: Cannot find module '(.*?)'", "Error.*find package '(.*?)'"]);
    module.map(|name| MissingModule(name.into())).or_else(|| message.look_up(JAVASCRIPT))
}

const RUST: Table = &[
    (NoMain, &["'main' function not found"]),
    (BadIndex, &["index out of bounds"]),
    (DeepRecursion, &["fatal runtime error: stack overflow"]),
];

fn rust(message: &Message) -> Option<Hint> {
    let unknown = ["cannot find .* '(.*?)' in this scope", ".*use of undeclared type '(.*?)'"];
    if let Some(name) = message.name(&unknown) {
        return Some(names::unknown(name, Language::Rust));
    }
    let module = message.name(&["unresolved import '(.*?)'", "can't find crate for '(.*?)'"]);
    module.map(|name| MissingModule(name.into())).or_else(|| message.look_up(RUST))
}

const C_FAMILY: Table = &[
    (NoMain, &[".*undefined reference to 'main'", ".*undefined reference to 'WinMain"]),
    (NoMain, &["'_main', referenced from", r".*undefined symbol: (WinMain|main\b)"]),
    (PastedCharacter, &[r"stray '\\\d", "extended character", "non-ASCII characters are not"]),
    (BadIndex, &[".*'std::out_of_range'.*_M_range_check"]),
    (MissingKey, &[".*std::out_of_range.*map::at"]),
];

fn c_family(message: &Message, language: Language, involves_library: bool) -> Option<Hint> {
    let is_c = language == Language::C;
    let taken = [
        "reference to '(.*?)' is ambiguous",
        "'(.*?)' redeclared as different kind",
        "redefinition of '(.*?)' as different kind",
    ];
    let unknown = [
        "'(.*?)' was not declared in this scope",
        "'(.*?)' undeclared",
        "'(.*?)' does not name a type",
        "'(.*?)' has not been declared",
        "'(.*?)' is not a member of 'std'",
        "use of undeclared identifier '(.*?)'",
        "unknown type name '(.*?)'",
        "no template named '(.*?)'",
        r"no \w+ named '(.*?)' in namespace 'std'",
    ];
    if let Some(header) =
        message.name(&["(.*?): No such file or directory", "'(.*?)' file not found"])
    {
        let is_cpp = is_c && names::is_cpp_header(header);
        Some(if is_cpp { CppInCFile } else { MissingModule(header.into()) })
    } else if let Some(declaration) = message.name(&taken) {
        // g++ quotes the whole declaration, as in `int y1 [4]`.
        let words = declaration.split(['[', '(']).next()?.trim_end();
        let name = words.rsplit([' ', '*', '&']).next()?;
        involves_library.then(|| NameTaken(name.into()))
    } else if let Some(name) = message.name(&unknown) {
        Some(if is_c && name == "using" { CppInCFile } else { names::unknown(name, language) })
    } else {
        let unlinked =
            message.name(&[".*undefined reference to '(.*?)'", r".*undefined symbol: (\w+)"]);
        let foreign = unlinked.filter(|name| names::is_visual_studios(name));
        foreign.map(|name| VisualStudioOnly(name.into())).or_else(|| message.look_up(C_FAMILY))
    }
}
