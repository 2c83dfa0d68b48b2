package org.isofront.api.format;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.isofront.api.Service;
import org.isofront.image.Image;

/** A service that reads a file format, and may write it. */
public interface ImageFormat extends Service<Service.None> {
  /** Returns the endings of its file names, in lower case and with the dot. */
  List<String> extensions();

  Image read(Path file) throws IOException;
}
