package @PACKAGE@;

import java.util.List;
import org.isofront.api.About;
import org.isofront.api.metric.Metric;
import org.isofront.image.Mask;
import org.osgi.service.component.annotations.Component;

/** The volume on which result and truth disagree. */
@Component
@About(id = "@ID@", summary = "The volume that is labelled wrongly.")
public final class @CLASS@ implements Metric {
  @Override
  public List<Score> scores() {
    return List.of(new Score("wrong_volume", 3, Better.LOWER));
  }

  @Override
  public double[] measure(Mask result, Mask truth) {
    return new double[] {
      Mask.of(truth.grid(), i -> result.inside()[i] != truth.inside()[i]).volume()
    };
  }
}
