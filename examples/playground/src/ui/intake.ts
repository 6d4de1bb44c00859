// Work that arrives from outside: links, and files that are dropped or picked.
import type { App } from "../app.ts";
import { Lane } from "../engine/lane.ts";
import { ahead } from "../view/camera.ts";
import { IMAGE_NAME, readDropped, withModel } from "../work/drop.ts";
import { holdsWorld, readLink } from "../work/link.ts";
import { newDraft } from "../work/shelf.ts";
import { pathsIn } from "../work/work.ts";
import { byId } from "./dom.ts";
import { complain, tell } from "./toast.ts";

const MODEL_AHEAD = 130;

let reader: Lane | undefined;

/** The link leaves the address bar, or a reload would open it again in place of what was made of it. */
async function openLink(app: App): Promise<void> {
  const { hash, pathname, search } = location;
  if (!holdsWorld(hash)) return;
  app.open({ work: await readLink(hash), draft: newDraft() });
  history.replaceState(null, "", pathname + search);
}

async function placeModel(app: App, file: string, bytes: Uint8Array): Promise<void> {
  const { world } = app;
  if (!world || app.hasFault) throw new Error(`Mend the definition first, and then drop ${file} again.`);
  reader ??= new Lane();
  const model = await reader.run(world.source, "describeModel", bytes).catch((error: Error) => {
    throw new Error(`${file}: ${error.message}`);
  });
  const names = await reader.run(world.source, "listNames", null);
  if (!model || !names) return;
  const place = ahead(app.flight.camera, MODEL_AHEAD);
  const text = withModel(app.work.text, { ...world, names }, { ...model, file, place });
  app.editor.edit(text, new Map([...app.work.files, [file, bytes]]));
  app.visit(place, Math.max(model.extent.x, model.extent.y, model.extent.z));
  tell(`${file} now stands at ${place.x}, ${place.z}. Its entry in "structures" says where.`);
}

async function openFiles(app: App, dropped: File[]): Promise<void> {
  const { definition, files } = await readDropped(dropped);
  const all = new Map([...app.work.files, ...files]);
  const named = pathsIn((definition ?? app.work).text);
  const strangers = [...files].filter(([name]) => !named.has(name));
  const [image] = strangers.find(([name]) => IMAGE_NAME.test(name)) ?? [];
  if (definition) {
    const needed = new Map([...all].filter(([name]) => named.has(name)));
    app.open({ work: { ...definition, files: needed, camera: undefined }, draft: newDraft() });
  } else if (!strangers.length) {
    app.editor.edit(app.work.text, all);
  } else if (image) {
    const example = `"terrain": {"landform": "heightmap", "heightmap": {"file": ${JSON.stringify(image)}}}`;
    throw new Error(`First name ${image} in the definition, as in ${example}. Then drop it again.`);
  } else if (files.size === 1) {
    await placeModel(app, ...strangers[0]);
  } else {
    throw new Error(`The definition does not name ${strangers[0][0]}. Drop new models one at a time.`);
  }
}

/** Resolves once any link that the page was opened with is in the editor. */
export async function wireIntake(app: App): Promise<void> {
  const picker = byId<HTMLInputElement>("picker");
  const take = (files: FileList | null | undefined) => files?.length && openFiles(app, [...files]).catch(complain);
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  byId("open").onclick = () => picker.click();
  picker.onchange = () => {
    take(picker.files);
    picker.value = "";
  };
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    byId("drop").hidden = false;
  });
  byId("drop").ondragleave = () => {
    byId("drop").hidden = true;
  };
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    byId("drop").hidden = true;
    take(event.dataTransfer?.files);
  });
  addEventListener("hashchange", () => openLink(app).catch(complain));
  await openLink(app).catch(complain);
}
