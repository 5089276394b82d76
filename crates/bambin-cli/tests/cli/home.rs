//! What running a program leaves on the disk.

use std::process::Command;

#[test]
fn running_a_program_leaves_the_home_folder_alone() {
    let (home, work) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    std::fs::write(work.path().join("p.scm"), "(call/cc list)").unwrap();
    let done = Command::new(env!("CARGO_BIN_EXE_bambin"))
        .args(["run", "p.scm"])
        .current_dir(&work)
        .env_remove("STEEL_HOME")
        .envs(["HOME", "USERPROFILE", "XDG_DATA_HOME"].map(|name| (name, home.path())))
        .output()
        .unwrap();
    assert!(done.status.success() && done.stderr.is_empty(), "{done:?}");
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}
