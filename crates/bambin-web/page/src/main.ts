import init from "../generated/bambin_web.js";
import { App } from "./app";
import { drawn, element } from "./shared/dom";
import { Engine } from "./engine/engine";
import { attempt } from "./notice";
import { loadModule } from "./engine/packaging";
import { nameless, recall } from "./storage";
import { say, speak } from "./shared/texts";

speak(recall("language") ?? nameless.recall("language"));
try {
  const module = await loadModule();
  const engine = new Engine(module);
  // The page's own instance only cuts text into tokens. Programs run in workers.
  const [catalogue] = await Promise.all([
    engine.ask("catalogue", {}),
    init({ module_or_path: module }),
  ]);
  element("sprites").append(drawn(catalogue.sprites));
  const app = new App(module, engine, catalogue);
  document.body.classList.replace("loading", "unseated");
  attempt(() => app.start());
} catch (cause) {
  console.error(cause);
  element("loading").textContent = say("not-loaded");
}
