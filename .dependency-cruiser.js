// Which folder of src/ may import which. docs/architecture/README.md explains the folders.

const inside = (parent, names) => names.split(" ").map((name) => `${parent}/${name}`);

/** Each may import those before it. */
const LAYERS = [
  ...inside("engine", "core variants notation search solve graph explain render play generate"),
  ...inside("grading", "read check environment grade"),
  ...inside("study", "protocol design scoring"),
];

const mayImport = {
  ...Object.fromEntries(LAYERS.map((folder, index) => [folder, LAYERS.slice(0, index)])),
  "engine/search": ["engine/core"],
  runtime: LAYERS,
  cli: [...LAYERS, "runtime"],
  "web/elements": [...LAYERS, "runtime"],
  "web/app": [...LAYERS, "runtime", "web/elements"],
  "study/plugin": [...LAYERS, "runtime", "web/elements"],
  "study/runner": [...LAYERS, "runtime", "web/elements", "study/plugin"],
};

export default {
  forbidden: [
    ...Object.entries(mayImport).map(([folder, allowed]) => ({
      name: `layer-${folder.replace("/", "-")}`,
      severity: "error",
      from: { path: `^src/${folder}/` },
      to: { path: "^(src|test|bench|scripts)/", pathNot: `^src/(${[folder, ...allowed].join("|")})/` },
    })),
    {
      name: "no-variant-by-name",
      severity: "error",
      from: { pathNot: "^src/engine/variants/" },
      to: { path: "^src/engine/variants/", pathNot: "^src/engine/variants/index\\.ts$" },
    },
    {
      name: "node-only-in-cli",
      severity: "error",
      from: { pathNot: "^src/cli/" },
      to: { dependencyTypes: ["core"], dependencyTypesNot: ["type-import", "type-only"] },
    },
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
  ],
  options: {
    exclude: "\\.test\\.ts$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
