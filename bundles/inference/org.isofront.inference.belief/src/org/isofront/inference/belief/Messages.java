package org.isofront.inference.belief;

import java.util.concurrent.atomic.AtomicBoolean;
import org.isofront.api.Progress;
import org.isofront.api.field.Energy;
import org.isofront.api.field.Neighbourhood;
import org.isofront.fields.SiteLabels;
import org.isofront.image.ScalarMap;
import org.isofront.numerics.Columns;
import org.isofront.numerics.Logistic;
import org.isofront.numerics.Pointwise;

/** The messages and beliefs of one run. */
final class Messages {

  /** The belief of a clamped site, which is far beyond any coupling. */
  private static final double CLAMPED = 1e6;

  private final Energy energy;
  private final SiteLabels labels;
  private final BeliefPropagation.Settings settings;

  /** What each site last heard along each arc. */
  private final float[][] heard;

  /** By how much the messages to each site have changed since it last spoke. */
  private final float[] news;

  /** The last sweep in which each row heard or spoke. Most rows soon fall silent. */
  private final int[] lastHeard;

  private final int width;
  private int now = -1;

  Messages(Energy energy, SiteLabels labels, BeliefPropagation.Settings settings) {
    this.energy = energy;
    this.labels = labels;
    this.settings = settings;
    heard = new float[labels.arcs()][labels.size()];
    news = Columns.constant(labels.size(), Float.POSITIVE_INFINITY);
    width = energy.grid().nx();
    lastHeard = new int[labels.size() / width];
  }

  /** Lets each site with news speak, and returns whether any did. */
  boolean sweep(Progress progress) {
    now++;
    AtomicBoolean spoke = new AtomicBoolean();
    for (int turn = 0; turn < 2; turn++) {
      int colour = turn;
      SiteLabels.SlabWork speaking =
          (_, from, to) -> spoke.compareAndSet(false, speakAll(colour, from, to, progress));
      // With diagonal neighbours, sites of one colour hear each other, and their order counts.
      if (energy.neighbourhood().equals(Neighbourhood.faces(energy.grid()))) {
        labels.inSlabs(speaking);
      } else {
        speaking.run(labels, 0, news.length);
      }
    }
    labels.inSlabs(this::label);
    return spoke.get();
  }

  /** Lets the sites of one colour speak in some whole rows, and returns whether any had news. */
  private boolean speakAll(int colour, int from, int to, Progress progress) {
    boolean spoke = false;
    for (int row = from / width; row < to / width; row++) {
      if (lastHeard[row] >= now - 1) {
        progress.checkCancelled();
        spoke |= speakRow(colour, row);
      }
    }
    return spoke;
  }

  private boolean speakRow(int colour, int row) {
    int height = energy.grid().ny();
    boolean spoke = false;
    for (int x = (colour + row % height + row / height) % 2; x < width; x += 2) {
      if (news[row * width + x] > settings.tolerance()) {
        speak(row * width + x);
        lastHeard[row] = now;
        spoke = true;
      }
    }
    return spoke;
  }

  private void label(SiteLabels view, int from, int to) {
    for (int start = from; start < to; start += width) {
      if (lastHeard[start / width] == now) {
        for (int site = start; site < start + width; site++) {
          view.set(site, SiteLabels.favoured(belief(site)));
        }
      }
    }
  }

  ScalarMap beliefs() {
    return Pointwise.values(
        energy.grid(),
        site -> labels.isActive(site) ? belief(site) : labels.sign(site) * Logistic.SURE);
  }

  private double belief(int site) {
    double sum = labels.isActive(site) ? energy.logOdds()[site] : labels.sign(site) * CLAMPED;
    for (float[] messages : heard) {
      sum += messages[site];
    }
    return sum;
  }

  private void speak(int site) {
    news[site] = 0;
    double belief = belief(site);
    for (int arc = 0; arc < heard.length; arc++) {
      float coupling = labels.coupling(site, arc);
      int neighbour = labels.neighbour(site, arc);
      if (coupling != 0 && labels.isActive(neighbour)) {
        float change =
            (float) settings.rule().message(belief - heard[arc][site], coupling)
                - heard[arc ^ 1][neighbour];
        float withheld = (float) settings.damping() * change;
        heard[arc ^ 1][neighbour] += change - withheld;
        news[neighbour] += Math.abs(change - withheld);
        news[site] += Math.abs(withheld);
        lastHeard[neighbour / width] = now;
      }
    }
  }
}
