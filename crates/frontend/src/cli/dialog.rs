//! Telling a user who has no terminal.

/// Says whether anybody can read what is printed. A Windows program with no console of its own has
/// to ask for that of the shell that started it.
pub fn reach_a_terminal() -> bool {
    #[cfg(windows)]
    {
        use std::os::windows::io::AsRawHandle;
        let is_attached = winsafe::AttachConsole(winsafe::PidParent::Parent).is_ok();
        is_attached || !std::io::stderr().as_raw_handle().is_null()
    }
    #[cfg(not(windows))]
    true
}

/// Waits until it is closed.
#[cfg(feature = "window")]
pub fn show_failure(text: &str) {
    use native_dialog::{DialogBuilder, MessageLevel};
    let dialog = DialogBuilder::message().set_level(MessageLevel::Error);
    if let Err(error) = dialog.set_title("Witch").set_text(text).alert().show() {
        log::warn!("cannot show a dialog: {error}");
    }
}

#[cfg(not(feature = "window"))]
pub fn show_failure(_: &str) {}
