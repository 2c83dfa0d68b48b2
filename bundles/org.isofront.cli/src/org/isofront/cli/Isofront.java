package org.isofront.cli;

import picocli.CommandLine.Command;

/** The root command. */
@Command(
    name = "isofront",
    mixinStandardHelpOptions = true,
    version = "0.1.0",
    subcommands = BundleCommand.class)
final class Isofront {}
