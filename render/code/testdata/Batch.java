import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;

/** Runs each N.in through the program that N.id names, in one JVM. Writes N.out, and N.err if it fails. */
class Batch {
  public static void main(String[] args) throws Exception {
    URL[] classes = {Paths.get("classes").toUri().toURL()};
    for (Path file : Files.newDirectoryStream(Paths.get("."), "*.in")) {
      String stem = file.toString().replaceAll("in$", "");
      String program = new String(Files.readAllBytes(Paths.get(stem + "id")));
      // A loader of its own gives each run fresh static fields.
      try (URLClassLoader loader = new URLClassLoader(classes, null);
           InputStream in = Files.newInputStream(file);
           PrintStream out = new PrintStream(new BufferedOutputStream(new FileOutputStream(stem + "out")))) {
        System.setIn(in);
        System.setOut(out);
        Method main = loader.loadClass(program + ".Main").getMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) args);
      } catch (InvocationTargetException error) {
        Files.write(Paths.get(stem + "err"), error.getCause().toString().getBytes());
      }
    }
  }
}
