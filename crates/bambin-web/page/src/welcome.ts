import { element, make } from "./shared/dom";
import {
  allPupils,
  claimNamelessWork,
  findPupil,
  hasWork,
  NAMELESS,
  type Pupil,
  removePupil,
  savePupil,
} from "./pupils";
import { say } from "./shared/texts";

/** Asks who is working. If someone already is, closing the dialog keeps them. */
export function askWho(current: Pupil | undefined): Promise<Pupil> {
  const dialog = element<HTMLDialogElement>("welcome");
  const [field, claim] = [
    element<HTMLInputElement>("pupil-name"),
    element<HTMLInputElement>("claim"),
  ];
  const isOrphaned = hasWork(NAMELESS);
  let chosen = current;
  const choose = (pupil: Pupil) => ((chosen = pupil), dialog.close());
  const list = () =>
    element("pupils").replaceChildren(
      ...allPupils().map((pupil) =>
        make("button", { type: "button", onclick: () => choose(pupil) }, pupil.name),
      ),
    );

  list();
  [field.value, claim.checked] = ["", false];
  element("claim-box").hidden = !isOrphaned;
  element("nameless").dataset.text = isOrphaned ? "nameless-work" : "nameless";
  element("nameless").textContent = say(isOrphaned ? "nameless-work" : "nameless");
  element("nameless").onclick = () => choose(NAMELESS);
  element("naming").onsubmit = (event) => {
    event.preventDefault();
    if (!field.value.trim()) return;
    const pupil = findPupil(field.value) ?? savePupil(field.value);
    if (claim.checked && hasWork(pupil)) alert(say("claim-refused", { name: pupil.name }));
    else if (claim.checked) claimNamelessWork(pupil);
    choose(pupil);
  };
  element("about-me").hidden = !current?.id;
  element("rename").onclick = () => {
    const typed = prompt(say("pupil-name"), current?.name)?.trim();
    if (!current || !typed) return;
    if ((findPupil(typed) ?? current).id === current.id) choose(savePupil(typed, current.id));
    else alert(say("name-taken", { name: typed }));
  };
  element("remove-me").onclick = () => {
    if (!current || !confirm(say("remove-me-sure", { name: current.name }))) return;
    removePupil(current);
    chosen = undefined;
    element("about-me").hidden = true;
    list();
  };
  dialog.showModal();
  // On a tablet, the field's keyboard would hide the names.
  (element("pupils").childElementCount > 0 ? element("welcome-title") : field).focus();
  return new Promise((resolve) => {
    dialog.onclose = () => (chosen ? resolve(chosen) : dialog.showModal());
  });
}
