import init from "../generated/bambin_web.js";
import { App } from "./app";
import { drawn, element } from "./dom";
import { Engine } from "./engine";
import { loadModule } from "./packaging";
import { recall } from "./storage";
import { say, speak } from "./texts";

speak(recall("language"));
try {
  const module = await loadModule();
  const engine = new Engine(module);
  // The page's own instance only cuts text into tokens. Programs run in workers.
  const [catalogue] = await Promise.all([
    engine.ask("catalogue", {}),
    init({ module_or_path: module }),
  ]);
  element("sprites").append(drawn(catalogue.sprites));
  new App(module, engine, catalogue).start();
  document.body.classList.remove("loading");
} catch (cause) {
  console.error(cause);
  element("loading").textContent = say("not-loaded");
}
