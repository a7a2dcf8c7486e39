//! Why a program could not be judged.

use std::env::consts::OS;
use std::io::ErrorKind;

use super::Lang;
use crate::program::{Language, Trouble};

/// The environment variable that names the temporary folder.
const TEMPORARY: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };
/// The error of Windows for a file that its application control does not trust.
const POLICY_VIOLATION: i32 = 4551;

fn quoted(words: &str) -> String {
    if words.is_empty() { String::new() } else { format!(" (\"{words}\")") }
}

impl Lang {
    pub(crate) fn not_judged(self, error: &Trouble) -> String {
        match error {
            Trouble::Unreadable(error) => self.io_error(error),
            Trouble::UnknownLanguage => say!(
                self,
                "not a .py, .java, .cpp, .c, .js or .rs file; for another language, use `baem judge -- COMMAND`",
                ".py, .java, .cpp, .c, .js, .rs 파일이 아닙니다. 다른 언어는 `baem judge -- 명령`으로 채점해 주세요",
            ),
            Trouble::NoToolchain(language) => {
                let toolchain = language.toolchain();
                let (tool, product) = (toolchain.tools[0], toolchain.product);
                let how = self.how_to_install(*language, OS);
                say!(
                    self,
                    "no working {tool} on the PATH; install {product}{how}",
                    "PATH에서 {tool} 명령을 찾을 수 없습니다. 설치할 것: {product}{how}",
                )
            }
            Trouble::BrokenToolchain(language, words) => {
                let (product, words) = (language.toolchain().product, quoted(words));
                say!(
                    self,
                    "even a program that only prints a number fails on this computer; repair or reinstall {product}{words}",
                    "이 컴퓨터에서는 숫자 하나를 출력하는 프로그램도 실패합니다. 복구하거나 다시 설치할 것: {product}{words}",
                )
            }
            Trouble::JavaOlderThanJavac => say!(
                self,
                "the java on the PATH is older than its javac; put the JDK's bin folder first on the PATH",
                "PATH의 java가 javac보다 오래된 버전입니다. JDK의 bin 폴더를 PATH 맨 앞에 두세요",
            ),
            Trouble::CompilerStopped(tool, words) => {
                let words = quoted(words);
                say!(
                    self,
                    "{tool} was stopped before it finished, perhaps for lack of memory or time; close other programs and try again{words}",
                    "{tool} 실행이 도중에 중단되었습니다. 메모리나 시간이 부족했을 수 있으니 다른 프로그램을 닫고 다시 시도해 주세요{words}",
                )
            }
            Trouble::TemporaryFolder(folder, error) => {
                let (folder, cause) = (folder.display(), self.io_error(error));
                say!(
                    self,
                    "cannot write to the temporary folder {folder}: {cause}; make room there, or set {TEMPORARY} to another folder",
                    "임시 폴더({folder})에 쓸 수 없습니다. {cause}. 공간을 확보하거나 {TEMPORARY} 환경 변수에 다른 폴더를 지정해 주세요",
                )
            }
            Trouble::CannotExecuteIn(folder) => {
                let folder = folder.display();
                say!(
                    self,
                    "this computer does not let programs in the temporary folder {folder} run; set {TEMPORARY} to another folder",
                    "임시 폴더({folder})에서는 프로그램 실행이 막혀 있습니다. {TEMPORARY} 환경 변수에 다른 폴더를 지정해 주세요",
                )
            }
            Trouble::CannotRun(error) if error.raw_os_error() == Some(POLICY_VIOLATION) => say!(
                self,
                "Windows blocked an unsigned program, as Smart App Control does with what you compile; judge under WSL, or see Windows Security, App & browser control",
                "Windows가 서명되지 않은 프로그램을 차단했습니다. 스마트 앱 컨트롤은 직접 컴파일한 프로그램도 막습니다. WSL에서 채점하거나 Windows 보안의 '앱 및 브라우저 컨트롤'을 확인해 주세요",
            ),
            Trouble::CannotRun(error) if error.kind() == ErrorKind::NotFound => say!(
                self,
                "cannot run it: the program or the temporary folder is not found; install it, or check the PATH",
                "실행할 수 없습니다. 프로그램이나 임시 폴더가 없으니 설치 여부와 PATH를 확인해 주세요",
            ),
            Trouble::CannotRun(error) => {
                let cause = self.io_error(error);
                say!(self, "cannot run it: {cause}", "실행할 수 없습니다. {cause}")
            }
        }
    }

    /// Empty where the product's name says enough.
    fn how_to_install(self, language: Language, system: &str) -> String {
        match (language, system) {
            (Language::C | Language::Cpp, "windows") => say!(
                self,
                ", since baem cannot use Visual Studio's compiler: run `winget install BrechtSanders.WinLibs.POSIX.UCRT`, then open a new terminal",
                ". Visual Studio의 컴파일러로는 채점할 수 없습니다. `winget install BrechtSanders.WinLibs.POSIX.UCRT`를 실행한 뒤 터미널을 새로 열어 주세요",
            ),
            (Language::C | Language::Cpp, "macos") => say!(
                self,
                ", or Apple's compiler with `xcode-select --install`",
                " 또는 Apple의 컴파일러(`xcode-select --install`)",
            ),
            _ => String::new(),
        }
    }
}

#[test]
fn a_desktop_with_no_gcc_is_told_its_own_way_to_get_one() {
    for lang in [Lang::En, Lang::Ko] {
        assert!(lang.how_to_install(Language::Cpp, "windows").contains("winget install"));
        assert!(lang.how_to_install(Language::C, "macos").contains("xcode-select"));
        assert_eq!(lang.how_to_install(Language::Java, "windows"), "");
    }
}

#[test]
fn a_program_that_windows_blocks_is_explained() {
    let blocked = std::io::Error::from_raw_os_error(4551).into();
    assert!(Lang::En.not_judged(&blocked).contains("Smart App Control"));
}
