// Compiles bambin-web to WebAssembly, and writes it with its glue in generated/.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** @param {string[]} args */
function cargo(...args) {
  return execFileSync("cargo", args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

const TARGET = "wasm32-unknown-unknown";

cargo("build", "--locked", "--package=bambin-web", "--profile=web", `--target=${TARGET}`);
const folder = JSON.parse(cargo("metadata", "--format-version=1", "--no-deps")).target_directory;
const module = join(folder, TARGET, "web", "bambin_web.wasm");
const tool = ["--manifest-path=../bindgen/Cargo.toml", `--target-dir=${join(folder, "bindgen")}`];
cargo("run", "--locked", ...tool, "--", module, "generated");
