<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.isofront.workbench.feature" label="Isofront Workbench" version="0.1.0.qualifier" provider-name="Isofront">
  <plugin id="org.isofront.workbench" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.ui.themes" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.swt.gtk" ws="gtk" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" os="linux" ws="gtk" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" os="win32" ws="win32" arch="x86_64" version="0.0.0"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" os="macosx" ws="cocoa" arch="aarch64" version="0.0.0"/>
</feature>
