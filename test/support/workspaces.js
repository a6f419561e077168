import { Workspace } from 'ontograft';

const opened = [];
afterEach(() => opened.splice(0).forEach((workspace) => workspace.close()));

function forThisTest(workspace) {
  opened.push(workspace);
  return workspace;
}

const DEFAULTS = { model: 'none', onWarning() {} };

/** Each of these is closed when its test ends. */
export const open = async (location, options) =>
  forThisTest(await Workspace.open(location, { ...DEFAULTS, ...options }));
export const openMirror = (name) => forThisTest(Workspace.mirror(name, DEFAULTS));
