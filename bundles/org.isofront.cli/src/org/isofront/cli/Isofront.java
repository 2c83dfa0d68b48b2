package org.isofront.cli;

import java.util.List;
import java.util.function.Supplier;
import org.isofront.image.InputException;
import org.isofront.pipeline.Catalogue;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The root command. */
@Command(
    name = "isofront",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    abbreviateSynopsis = true,
    usageHelpWidth = 100,
    version = "Isofront 0.1.0",
    description = "Segments medical images by deformable models and random fields.")
final class Isofront {
  private static final List<Class<?>> COMMANDS =
      List.of(
          DemoCommand.class,
          ListCommand.class,
          DescribeCommand.class,
          InfoCommand.class,
          ConvertCommand.class,
          TrainCommand.class,
          SegmentCommand.class,
          EvaluateCommand.class,
          MeasureCommand.class,
          EnFaceCommand.class,
          ExperimentCommand.class,
          ExperimentTaskCommand.class,
          RehearseCommand.class,
          BundleCommand.class);

  private final Supplier<Catalogue> catalogue;
  private final Terminal terminal;

  Isofront(Supplier<Catalogue> catalogue, Terminal terminal) {
    this.catalogue = catalogue;
    this.terminal = terminal;
  }

  @Option(
      names = "--verbose",
      scope = ScopeType.INHERIT,
      description = "Show the stack trace of an error.")
  void verbose(boolean on) {
    terminal.showTraces(on);
  }

  Catalogue catalogue() {
    return catalogue.get();
  }

  Terminal terminal() {
    return terminal;
  }

  /** Runs a command, and returns its exit status. */
  int execute(String... arguments) {
    try (terminal) {
      return arguments.length == 0 ? run("--help") : run(arguments);
    } catch (OutOfMemoryError | LinkageError | StackOverflowError failure) {
      return terminal.fail("", failure);
    }
  }

  int run(String... arguments) {
    return parser(arguments).execute(arguments);
  }

  /** Only the command that is called is modelled, which shortens the start. */
  private CommandLine parser(String[] arguments) {
    List<Class<?>> called =
        COMMANDS.stream()
            .filter(type -> type.getAnnotation(Command.class).name().equals(arguments[0]))
            .toList();
    CommandLine parser = new CommandLine(this);
    (called.isEmpty() ? COMMANDS : called).forEach(parser::addSubcommand);
    parser
        .getCommandSpec()
        .usageMessage()
        .footer(
            "",
            "\"isofront workbench [STUDY | DATASET | IMAGE...]\" opens the window.",
            "Start with \"isofront demo\". \"isofront COMMAND --help\" tells more.",
            "Exit status: 0 done, 1 the work failed, 2 the call or its input is wrong.");
    return parser
        .setExpandAtFiles(false)
        .setOut(terminal.out())
        .setErr(terminal.err())
        .setParameterExceptionHandler((wrong, _) -> refuse(wrong))
        .setExecutionExceptionHandler((failure, _, _) -> terminal.fail("", failure));
  }

  private int refuse(ParameterException wrong) {
    String guess =
        wrong instanceof CommandLine.UnmatchedArgumentException unknown
                && !unknown.getSuggestions().isEmpty()
            ? "did you mean " + unknown.getSuggestions().getFirst() + "? Else "
            : "";
    return terminal.fail(
        "",
        new InputException(
            wrong.getMessage()
                + "; "
                + guess
                + "see "
                + wrong.getCommandLine().getCommandSpec().qualifiedName()
                + " --help",
            wrong));
  }
}
