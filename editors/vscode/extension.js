// Starts `cllint lsp` for OpenCL C files. All that the user sees comes from the server.
const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;
let pending = Promise.resolve();

async function stop() {
  const running = client;
  client = undefined;
  if (running?.needsStop()) await running.dispose();
}

async function start() {
  const command = vscode.workspace.getConfiguration("cllint").get("path");
  client = new LanguageClient(
    "cllint",
    "cllint",
    { command, args: ["lsp"] },
    {
      documentSelector: [
        { scheme: "file", language: "opencl" },
        { scheme: "untitled", language: "opencl" },
      ],
    },
  );
  try {
    await client.start();
  } catch {
    // Not awaited: a restart must not wait for the user to dismiss this.
    vscode.window
      .showErrorMessage(`Could not run "${command} lsp". Install cllint, or set cllint.path to it.`, "Open Settings")
      .then((choice) => choice && vscode.commands.executeCommand("workbench.action.openSettings", "cllint.path"));
  }
}

// Restarts run one after another, so that quick changes to the setting leave one server.
function restart() {
  pending = pending.then(stop).then(start, start);
  return pending;
}

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.commands.registerCommand("cllint.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("cllint.path") && restart()),
  );
  return restart();
};

exports.deactivate = () => pending.then(stop);
