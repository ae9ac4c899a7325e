// Runs a learner's Java once for each trial, in this one JVM. Its classes are loaded afresh each time,
// and so its statics begin afresh.
//
// src/program/trials.rs describes the plan that it reads and the results that it writes.
package tempter_trials;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

public final class TempterTrials {
  public static final boolean[] on = new boolean[32768];
  private static long stepsLeft;
  private static final Stop STOP = new Stop();
  private static boolean hasExitedWell;

  /** No `catch (Exception e)` of the learner's catches it. */
  private static final class Stop extends Error {
    Stop() {
      super(null, null, false, false);
    }
  }

  public static void step() {
    if (--stepsLeft < 0) throw STOP;
  }

  /** It stands in for `System.exit`. */
  public static void exit(int status) {
    hasExitedWell = status == 0;
    throw STOP;
  }

  private static final class FreshLoader extends ClassLoader {
    private static final Map<String, byte[]> FILES = new HashMap<>();

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!FILES.containsKey(name)) FILES.put(name, read(name));
      byte[] bytes = FILES.get(name);
      if (bytes == null) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    /** It gives null for a class that is not the learner's. */
    private static byte[] read(String name) {
      if (name.startsWith("tempter_")) return null;
      try {
        return Files.readAllBytes(Paths.get("classes", name.replace('.', '/') + ".class"));
      } catch (IOException missing) {
        return null;
      }
    }
  }

  /** The words are those that would have started the program. */
  public static void main(String[] words) throws Exception {
    BufferedReader plan = new BufferedReader(new InputStreamReader(System.in));
    String[] limits = plan.readLine().split(" ");
    Path resultFile = Paths.get(limits[0]);
    boolean isPrinted = limits[0].equals("tempter-output");
    byte[] input = Files.readAllBytes(Paths.get("tempter-input"));
    PrintStream results = System.out;
    for (String trial = plan.readLine(); trial != null; trial = plan.readLine()) {
      Arrays.fill(on, false);
      String[] numbers = trial.trim().split(" ");
      for (int index = 1; index < numbers.length; index++) on[Integer.parseInt(numbers[index])] = true;
      stepsLeft = Long.parseLong(limits[1]);
      Files.deleteIfExists(resultFile);
      ByteArrayOutputStream printed = new ByteArrayOutputStream();
      System.setIn(new ByteArrayInputStream(input));
      System.setOut(new PrintStream(printed));
      System.setErr(new PrintStream(new ByteArrayOutputStream()));

      boolean hasFinished = runTrial(words);
      byte[] result = isPrinted ? printed.toByteArray() : new byte[0];
      if (!isPrinted && Files.exists(resultFile)) result = Files.readAllBytes(resultFile);
      int length = Math.min(result.length, Integer.parseInt(limits[2]));
      results.print((hasFinished ? 1 : 0) + " " + stepsLeft + " " + length + "\n");
      results.write(result, 0, length);
      results.flush();
    }
    Runtime.getRuntime().halt(0);
  }

  private static boolean runTrial(String[] words) {
    ClassLoader loader = new FreshLoader();
    Thread.currentThread().setContextClassLoader(loader);
    hasExitedWell = false;
    try {
      Method main = Class.forName(words[0], true, loader).getDeclaredMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) Arrays.copyOfRange(words, 1, words.length));
      Thread[] threads = new Thread[16];
      Thread.enumerate(threads);
      for (Thread thread : threads) {
        if (thread != null && thread != Thread.currentThread() && !thread.isDaemon()) thread.join();
      }
      return true;
    } catch (Throwable thrown) {
      return hasExitedWell;
    }
  }
}
