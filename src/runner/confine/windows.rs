//! A process of low integrity may write only to what is labelled low.

use std::ffi::OsStr;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::process::{Child, Command};
use std::{io, mem, ptr};

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::{
    CreateWellKnownSid, LABEL_SECURITY_INFORMATION, SID, SID_AND_ATTRIBUTES, SetFileSecurityW,
    SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL, TokenIntegrityLevel,
    WinLowLabelSid,
};
use windows_sys::Win32::System::Threading::OpenProcessToken;

use super::Listener;
use crate::runner::process;
use crate::runner::tree::check;

const SE_GROUP_INTEGRITY: u32 = 0x20;

pub fn command(program: &OsStr, _room: &Path) -> Command {
    process::command(program)
}

/// The process starts suspended, so its token is lowered before any of its code runs.
pub fn spawn(command: &mut Command, _listener: Option<Listener>) -> io::Result<Child> {
    let mut child = command.spawn()?;
    lower(&child).inspect_err(|_| _ = child.kill())?;
    Ok(child)
}

fn lower(child: &Child) -> io::Result<()> {
    let (mut token, mut low, mut size) = (ptr::null_mut(), SID::default(), size_of::<SID>() as u32);
    let low = (&raw mut low).cast();
    let label = SID_AND_ATTRIBUTES { Sid: low, Attributes: SE_GROUP_INTEGRITY };
    let label = TOKEN_MANDATORY_LABEL { Label: label };
    // SAFETY: a label's SID has one part, as `SID` does; the token's handle is new and owned here.
    unsafe {
        check(CreateWellKnownSid(WinLowLabelSid, ptr::null_mut(), low, &raw mut size) != 0)?;
        check(OpenProcessToken(child.as_raw_handle(), TOKEN_ADJUST_DEFAULT, &raw mut token) != 0)?;
        let _closes = OwnedHandle::from_raw_handle(token);
        let size = size + mem::size_of_val(&label) as u32;
        check(SetTokenInformation(token, TokenIntegrityLevel, (&raw const label).cast(), size) != 0)
    }
}

/// What is made in the folder from now on inherits the label.
pub fn label_low(folder: &Path) -> io::Result<()> {
    let path: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let (text, mut label) = (windows_sys::w!("S:(ML;OICI;NW;;;LW)"), ptr::null_mut());
    let parse = ConvertStringSecurityDescriptorToSecurityDescriptorW;
    // SAFETY: both texts end in a zero, and the descriptor is freed after its one use.
    unsafe {
        check(parse(text, SDDL_REVISION_1, &raw mut label, ptr::null_mut()) != 0)?;
        let result = check(SetFileSecurityW(path.as_ptr(), LABEL_SECURITY_INFORMATION, label) != 0);
        LocalFree(label);
        result
    }
}
