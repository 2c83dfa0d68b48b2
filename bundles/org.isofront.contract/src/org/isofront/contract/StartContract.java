package org.isofront.contract;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Optional;
import org.isofront.api.Progress;
import org.isofront.api.model.Shape;
import org.isofront.api.model.Start;
import org.isofront.image.InputException;
import org.isofront.image.Mask;
import org.isofront.numerics.Lazy;
import org.junit.jupiter.api.Test;

/** What a model expects of every start. */
public abstract class StartContract<S extends Record> extends ServiceContract<S> {
  private final Start<S> start;

  protected StartContract(Start<S> start, String... changes) {
    super(start, changes);
    this.start = start;
  }

  @Test
  public void givenEveryHintTheShapeMeetsTheObjectOnTheGridOfTheScan() {
    for (Phantom phantom : phantoms()) {
      Mask mask = shape(hints(phantom));
      assertEquals(phantom.grid(), mask.grid());
      assertTrue(mask.dice(phantom.truth()) > 0, "the shape misses the object");
    }
  }

  @Test
  public void theSameHintsGiveTheSameShapeAndAreUntouched() {
    Start.Hints hints = hints(disc());
    assertArrayEquals(shape(hints).inside(), shape(hints).inside());
    assertArrayEquals(seeds(disc()).signs(), hints.scan().seeds().signs());
    assertArrayEquals(disc().truth().inside(), hints.inferred().get().orElseThrow().inside());
  }

  @Test
  public void withoutHintsItGivesAShapeOrSaysWhatItNeeds() {
    try {
      assertEquals(
          disc().grid(),
          shape(new Start.Hints(disc().scan(), Optional.empty(), Optional::empty)).grid());
    } catch (InputException refusal) {
      assertNotNull(refusal.getMessage());
    }
  }

  private Mask shape(Start.Hints hints) {
    return start.shape(hints, settings, Progress.NONE).mask();
  }

  private static Start.Hints hints(Phantom phantom) {
    return new Start.Hints(
        phantom.scan().withSeeds(seeds(phantom)),
        Optional.of(new Shape(phantom.grown(-2))),
        Lazy.of(() -> Optional.of(phantom.truth())));
  }
}
