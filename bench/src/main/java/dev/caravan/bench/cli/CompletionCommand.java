package dev.caravan.bench.cli;

import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Prints a completion script for bash and zsh.",
        footer = "%nExample: source <(caravan completion)")
final class CompletionCommand extends Action {
    @Override
    public Integer call() {
        out().print(picocli.AutoComplete.bash("caravan", spec.root().commandLine()));
        return 0;
    }
}
