//! The languages whose source baem can judge, each with one record of its toolchain.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    Cpp,
    C,
    JavaScript,
    Rust,
}

/// How the contest builds a language, and what it allows it.
pub struct Toolchain {
    pub extensions: &'static [&'static str],
    /// The compiler, or the interpreter. The first of these that works is used.
    pub tools: &'static [&'static str],
    /// What to install to get one.
    pub product: &'static str,
    /// What the tool is given besides the files.
    pub flags: &'static [&'static str],
    /// None for a language that gets the plain limits.
    pub allowance: Option<Allowance>,
}

/// What a language with a runtime gets on top of the limits, besides twice the memory.
pub struct Allowance {
    pub time_factor: u32,
    pub extra_seconds: u64,
    pub runtime_mib: u64,
}

impl Language {
    const ALL: [Self; 6] =
        [Self::Python, Self::Java, Self::Cpp, Self::C, Self::JavaScript, Self::Rust];

    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        Self::ALL
            .into_iter()
            .find(|language| language.toolchain().extensions.contains(&&*extension))
    }

    pub fn toolchain(self) -> Toolchain {
        match self {
            Self::Python => Toolchain {
                extensions: &["py"],
                tools: match cfg!(windows) {
                    true => &["py", "python", "python3"],
                    false => &["python3", "python"],
                },
                product: "Python 3",
                flags: &[],
                allowance: Some(Allowance { time_factor: 3, extra_seconds: 2, runtime_mib: 32 }),
            },
            Self::Java => Toolchain {
                extensions: &["java"],
                tools: &["javac"],
                product: "JDK (Temurin, OpenJDK)",
                flags: &[
                    "-encoding",
                    "UTF-8",
                    "-nowarn",
                    "-g",
                    "-proc:none",
                    "-XDstringConcat=inline",
                ],
                allowance: Some(Allowance { time_factor: 2, extra_seconds: 1, runtime_mib: 64 }),
            },
            Self::Cpp => Toolchain {
                extensions: &["cpp", "cc", "cxx", "c++"],
                tools: &["g++", "clang++"],
                product: "GCC",
                flags: &["-O2", "-DONLINE_JUDGE", "-DBOJ", "-std=gnu++17", "-w", "-fsigned-char"],
                allowance: None,
            },
            Self::C => Toolchain {
                extensions: &["c"],
                tools: &["gcc", "clang"],
                product: "GCC",
                flags: &[
                    "-O2",
                    "-DONLINE_JUDGE",
                    "-DBOJ",
                    "-std=gnu11",
                    "-w",
                    "-fsigned-char",
                    "-lm",
                    // The contest's gcc lets these pass, and gcc 14 and clang do not.
                    "-fpermissive",
                    "-Wno-error=implicit-function-declaration",
                    "-Wno-error=implicit-int",
                    "-Wno-error=int-conversion",
                    "-Wno-error=incompatible-pointer-types",
                    "-Wno-error=return-type",
                ],
                allowance: None,
            },
            Self::JavaScript => Toolchain {
                extensions: &["js", "cjs", "mjs"],
                tools: &["node"],
                product: "Node.js",
                flags: &[],
                allowance: Some(Allowance { time_factor: 3, extra_seconds: 2, runtime_mib: 64 }),
            },
            Self::Rust => Toolchain {
                extensions: &["rs"],
                tools: &["rustc"],
                product: "Rust (rustup)",
                flags: &["-O", "--edition=2021", "-Awarnings"],
                allowance: None,
            },
        }
    }
}
