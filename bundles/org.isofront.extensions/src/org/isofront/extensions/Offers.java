package org.isofront.extensions;

import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.isofront.api.About;
import org.isofront.api.Kind;
import org.isofront.api.Service;
import org.isofront.api.Settings;
import org.isofront.image.InputException;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;

/** Finds what an active bundle offers, by making each of its services once. */
record Offers(BundleContext context, ServiceComponentRuntime components) {
  /**
   * Returns a kind and an id for each service and preset.
   *
   * @throws InputException if one cannot be made or described
   */
  List<String> of(Bundle bundle) {
    List<String> offers = new ArrayList<>();
    ServiceReference<?>[] references = bundle.getRegisteredServices();
    for (ServiceReference<?> reference :
        references == null ? new ServiceReference<?>[0] : references) {
      try {
        Object service = context.getService(reference);
        requireNoFailure(bundle);
        if (service == null) {
          throw new InputException(
              Diagnosis.failed(
                  "the class of " + reference.getProperty("component.name") + " cannot be made"));
        } else if (service instanceof Service<?> method) {
          offers.add(describe(method));
        }
      } finally {
        context.ungetService(reference);
      }
    }
    requireNoFailure(bundle);
    Enumeration<URL> presets = bundle.findEntries("presets", "*.yaml", false);
    if (presets != null) {
      Collections.list(presets)
          .forEach(file -> offers.add(file.getPath().replaceFirst(".*/(.*)\\.yaml$", "preset $1")));
    }
    return offers;
  }

  private void requireNoFailure(Bundle bundle) {
    components.getComponentDescriptionDTOs(bundle).stream()
        .flatMap(component -> components.getComponentConfigurationDTOs(component).stream())
        .filter(configuration -> configuration.state == ComponentConfigurationDTO.FAILED_ACTIVATION)
        .findFirst()
        .ifPresent(configuration -> {
          throw new InputException(Diagnosis.failed(configuration.failure));
        });
  }

  private static String describe(Service<?> service) {
    String name = service.getClass().getName();
    About about = service.getClass().getAnnotation(About.class);
    if (about == null) {
      throw new InputException("has a service without an id; add @About to " + name);
    }
    try {
      Settings.of(service);
    } catch (RuntimeException | LinkageError unusable) {
      throw new InputException(
          "has settings that cannot be read ("
              + unusable.getMessage()
              + "); correct each @Parameter of "
              + name);
    }
    return Kind.of(service).map(Kind::id).orElse("service") + " " + about.id();
  }
}
