//! The library leaves Steel's home to the application. The test runs itself again to see that.

use std::path::Path;
use std::process::Command;

const CHILD: &str = "BAMBIN_TEST_CHILD";

#[test]
#[cfg(unix)]
fn steel_finds_its_usual_home() {
    if let Some(home) = std::env::var_os(CHILD) {
        bambin::Interpreter::new().run("(avancer)").unwrap();
        assert_eq!(std::env::var_os("STEEL_HOME"), None);
        let found = steel::compiler::modules::steel_home().unwrap();
        return assert_eq!(Path::new(&found), Path::new(&home).join("steel"));
    }
    let home = tempfile::tempdir().unwrap();
    let mut child = Command::new(std::env::current_exe().unwrap());
    child
        .env_remove("STEEL_HOME")
        .envs([CHILD, "HOME", "XDG_DATA_HOME"].map(|name| (name, home.path())));
    let done = child.output().unwrap();
    assert!(done.status.success(), "{done:?}");
}
