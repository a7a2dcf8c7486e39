//! How each language's server is installed in the workshop, and started.

use std::ffi::OsString;
use std::time::Duration;
use std::{fs, io};

use crate::program::{Language, Limits, MIB};
use crate::runner::recipe::{Recipe, words};
use crate::runner::workshop::Workshop;

/// Where in the workshop the server's own files are.
const FOLDER: &str = "server";
const JAVA_PACKAGE: &str = "baem_warm";

type Files = [(&'static str, &'static str)];

const PYTHON: &Files = &[
    ("server.py", include_str!("python/server.py")),
    ("harness.py", include_str!("python/harness.py")),
];
const NODE: &Files =
    &[("server.cjs", include_str!("node/server.cjs")), ("case.cjs", include_str!("node/case.cjs"))];
const JAVA: &Files = &[
    ("Server.java", include_str!("java/Server.java")),
    ("Case.java", include_str!("java/Case.java")),
    ("Classes.java", include_str!("java/Classes.java")),
    ("Patcher.java", include_str!("java/Patcher.java")),
];

pub struct Launch {
    pub argv: Vec<OsString>,
    /// The program's own, which sets the size of the stack.
    pub memory_limit: u64,
    /// How long past its time a case is left to a server that cuts it off by itself. Otherwise a
    /// cut-off costs the server.
    pub spare_time: Duration,
    /// What the server takes besides the case.
    pub spare_memory: u64,
}

impl Launch {
    pub fn new(
        workshop: &Workshop,
        recipe: &Recipe,
        limits: Limits,
        forks: bool,
    ) -> io::Result<Option<Self>> {
        let (folder, copy) = (workshop.path(FOLDER), OsString::from(&workshop.copy));
        let (arguments, spare_milliseconds, spare_mib) = match workshop.source.language {
            Language::Python => {
                install(workshop, PYTHON)?;
                let (way, spare) = if forks { ("fork", 200) } else { ("in-process", 0) };
                (vec![folder.join("server.py").into(), copy, way.into()], spare, 16)
            }
            // A module's imports cannot be given stand-ins.
            Language::JavaScript if workshop.copy.ends_with(".mjs") => return Ok(None),
            Language::JavaScript => {
                install(workshop, NODE)?;
                (vec![folder.join("server.cjs").into(), copy], 10, 64)
            }
            Language::Java => {
                // `Patcher` adds code without the tables that the verifier wants.
                let mut arguments = words(&[
                    "-XX:+UnlockDiagnosticVMOptions",
                    "-XX:-BytecodeVerificationRemote",
                    "-XX:TieredStopAtLevel=1",
                    "-cp",
                ]);
                arguments.extend([folder.into(), format!("{JAVA_PACKAGE}.Server").into(), copy]);
                arguments.push(workshop.classes().into());
                arguments.extend(recipe.main_class.iter().map(OsString::from));
                arguments.extend(recipe.flags.iter().cloned());
                (arguments, 1000, 192)
            }
            Language::Cpp | Language::C | Language::Rust => return Ok(None),
        };
        Ok(Some(Self {
            argv: [recipe.runtime.clone(), arguments].concat(),
            memory_limit: limits.memory,
            spare_time: Duration::from_millis(spare_milliseconds),
            spare_memory: spare_mib * MIB,
        }))
    }
}

/// Returns the files' paths from the workshop.
fn install(workshop: &Workshop, files: &Files) -> io::Result<Vec<OsString>> {
    fs::create_dir_all(workshop.path(FOLDER))?;
    let install = |(name, text): &(&str, &str)| {
        let path = format!("{FOLDER}/{name}");
        fs::write(workshop.path(&path), text).map(|()| path.into())
    };
    files.iter().map(install).collect()
}

/// The files to compile along with the program.
pub fn java_sources(workshop: &Workshop) -> io::Result<Vec<OsString>> {
    install(workshop, JAVA)
}

/// Takes the server's classes out from among the program's.
pub fn set_java_server_apart(workshop: &Workshop) -> io::Result<()> {
    fs::rename(workshop.classes().join(JAVA_PACKAGE), workshop.path(FOLDER).join(JAVA_PACKAGE))
}
