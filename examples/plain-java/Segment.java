import org.isofront.pipeline.Catalogue;
import org.isofront.pipeline.io.ImageFiles;
import org.isofront.pipeline.run.Observer;
import org.isofront.pipeline.run.Request;
import org.isofront.pipeline.run.Result;
import org.isofront.pipeline.run.Runner;

/** Moves a first outline onto its object. The arguments are IMAGE FIRST_MASK RESULT. */
void main(String[] paths) {
  Catalogue catalogue = Catalogue.fromClassPath();
  ImageFiles files = new ImageFiles(catalogue);
  Request request =
      Request.of(files.read(Path.of(paths[0]))).withInit(files.readLabels(Path.of(paths[1])));
  Result result =
      new Runner(catalogue).segment(catalogue.pipeline("chan-vese"), request, Observer.SILENT);
  files.write(result.labels(), Path.of(paths[2]));
}
