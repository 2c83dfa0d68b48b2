package org.isofront.workbench.widgets;

import java.util.Locale;
import org.eclipse.swt.graphics.Color;
import org.eclipse.ui.PlatformUI;
import org.isofront.workbench.bench.Bench;

/** The two looks. Their style sheets colour the widgets; what is drawn by hand takes these. */
public enum Theme {
  LIGHT(0xF5F6F8, 0xFFFFFF, 0xD3D7DE, 0x1E232B, 0x5F6875, 0x1F6FD6, 0xC0302B),
  DARK(0x26292F, 0x32363E, 0x474C56, 0xE6E8EC, 0x9FA7B4, 0x5AA7FF, 0xFF8078);

  private static final String PREFERENCE = "isofront.theme";

  public final Color surface;
  public final Color card;
  public final Color line;
  public final Color text;
  public final Color muted;
  public final Color accent;
  public final Color problem;

  Theme(int surface, int card, int line, int text, int muted, int accent, int problem) {
    this.surface = Paint.colour(surface);
    this.card = Paint.colour(card);
    this.line = Paint.colour(line);
    this.text = Paint.colour(text);
    this.muted = Paint.colour(muted);
    this.accent = Paint.colour(accent);
    this.problem = Paint.colour(problem);
  }

  /** Returns the user's choice; at first the dark one, in which scans are usually read. */
  public static Theme current() {
    return PlatformUI.getPreferenceStore().getString(PREFERENCE).equals(LIGHT.name())
        ? LIGHT
        : DARK;
  }

  /** Takes effect at once, and is remembered. */
  public void apply() {
    PlatformUI.getPreferenceStore().setValue(PREFERENCE, name());
    PlatformUI.getWorkbench()
        .getService(org.eclipse.e4.ui.css.swt.theme.IThemeEngine.class)
        .setTheme("org.isofront.workbench." + name().toLowerCase(Locale.ROOT), true);
    Bench.get().changes.signal();
  }
}
