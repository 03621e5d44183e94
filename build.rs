//! Gives the Windows programs their icon, version and manifest.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icon/gridsmith.ico");
    println!("cargo::rerun-if-changed=assets/windows.manifest");
    // The compiler alone would not notice a new catalogue.
    println!("cargo::rerun-if-changed=assets/locales");
    // `cfg` would describe the machine that builds, not the one built for.
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("assets/icon/gridsmith.ico")
            .set_manifest(include_str!("assets/windows.manifest"))
            .set("ProductName", "Gridsmith")
            .set("FileDescription", "Gridsmith")
            .set("LegalCopyright", "Copyright (c) 2026 The Gridsmith developers")
            .compile()?;
    }
    Ok(())
}
