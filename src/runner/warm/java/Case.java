package baem_warm;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;

/** One run of a program. `Patcher` makes the program use the public members. */
public final class Case implements Runnable {
    static final String INPUT = ".baem/in";

    /** Stand in for those of `FileDescriptor`. */
    public static FileDescriptor in, out, err;

    private static final ThreadMXBean CLOCKS = ManagementFactory.getThreadMXBean();
    private static final Properties PROPERTIES = System.getProperties();
    private static final Locale LOCALE = Locale.getDefault();
    /** Every thread that a program starts is in this group. */
    private static final ThreadGroup GROUP = new ThreadGroup("main");
    /** Unwinds a thread of a case that is over. */
    private static final Error OVER = new Error();
    private static final int LOOK_MILLISECONDS = 2;
    private static final int UNWIND_MILLISECONDS = 300;

    private static volatile Case current;
    private static volatile boolean isOver;

    private final ClassLoader classes;
    private final String mainClass;
    private final FileInputStream input = new FileInputStream(INPUT);
    private final FileOutputStream output = new FileOutputStream(".baem/out", true);
    private final FileOutputStream errors = new FileOutputStream(".baem/err", true);
    /** The processor time of each of its threads, when last seen. */
    private final Map<Thread, Long> nanoseconds = new HashMap<>();
    private volatile String ending = "0";
    private BufferedReader lines;

    Case(ClassLoader classes, String mainClass) throws IOException {
        this.classes = classes;
        this.mainClass = mainClass;
    }

    /** Stands in for `System.exit`. */
    public static void exit(int code) {
        current.note(Thread.currentThread());
        current.end(Integer.toString(code));
        throw OVER;
    }

    /** Stands in for Java 25's `IO.readln`, which would keep the first case's input for good. */
    public static String readln() throws IOException {
        if (current.lines == null) {
            current.lines = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        }
        return current.lines.readLine();
    }

    public static String readln(String prompt) throws IOException {
        System.out.print(prompt);
        return readln();
    }

    /** Is called on each round of each loop, since nothing else can stop a thread. */
    public static void lap() {
        if (isOver) {
            throw OVER;
        }
    }

    /** Runs it, and gives the reply. */
    String play(long limitMilliseconds) throws IOException, InterruptedException {
        in = input.getFD();
        out = output.getFD();
        err = errors.getFD();
        System.setIn(new BufferedInputStream(input));
        System.setOut(new PrintStream(new BufferedOutputStream(output), true, "UTF-8"));
        System.setErr(new PrintStream(new BufferedOutputStream(errors), true, "UTF-8"));
        System.setProperties((Properties) PROPERTIES.clone());
        Locale.setDefault(LOCALE);
        Thread.setDefaultUncaughtExceptionHandler(null);
        current = this;
        isOver = false;

        Thread main = new Thread(GROUP, this, "main");
        main.setContextClassLoader(classes);
        main.start();
        for (Thread awaited = main; awaited != null && !isOver; awaited = lookAtThreads()) {
            awaited.join(LOOK_MILLISECONDS);
            if (awaited.isAlive() && microseconds() > limitMilliseconds * 1000) {
                end("late");
            }
        }
        end(ending);

        for (Thread thread : threads()) {
            thread.interrupt();
            thread.join(UNWIND_MILLISECONDS);
        }
        return ending + " " + microseconds() + " 0 " + (threads().length == 0 ? "ready" : "spent");
    }

    /** The program's main thread. */
    @Override
    public void run() {
        try {
            Method main = classes.loadClass(mainClass).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers()) || main.getReturnType() != void.class) {
                throw new NoSuchMethodException();
            }
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            crash(thrown.getCause());
        } catch (ReflectiveOperationException | VerifyError | ClassFormatError unusual) {
            // Only the real launcher knows what to make of it.
            Runtime.getRuntime().halt(1);
        } catch (Error inStaticInitializer) {
            crash(inStaticInitializer);
        } finally {
            note(Thread.currentThread());
        }
    }

    private synchronized void crash(Throwable thrown) {
        if (isOver) {
            return;
        }
        ending = "1";
        StackTraceElement[] frames = thrown.getStackTrace();
        int own = frames.length;
        while (own > 0 && frames[own - 1].getClassName().matches("(java|jdk|sun|baem_warm)\\..*")) {
            own--;
        }
        thrown.setStackTrace(Arrays.copyOf(frames, own));
        GROUP.uncaughtException(Thread.currentThread(), thrown);
    }

    /** From here on, nothing that the program does is seen: not even its `finally`. */
    private synchronized void end(String how) {
        if (!isOver) {
            ending = how;
            try {
                output.close();
                errors.close();
                input.close();
            } catch (IOException unusual) {
                Runtime.getRuntime().halt(1);
            }
            isOver = true;
        }
    }

    /** Notes their times, and gives one that the JVM would wait for, if any is left. */
    private Thread lookAtThreads() {
        Thread awaited = null;
        for (Thread thread : threads()) {
            note(thread);
            awaited = thread.isDaemon() ? awaited : thread;
        }
        return awaited;
    }

    @SuppressWarnings("deprecation") // Java 8 has nothing but `getId`.
    private synchronized void note(Thread thread) {
        long used = CLOCKS.getThreadCpuTime(thread.getId());
        if (used > 0) {
            nanoseconds.put(thread, used);
        }
    }

    private synchronized long microseconds() {
        long total = 0;
        for (long used : nanoseconds.values()) {
            total += used;
        }
        return total / 1000;
    }

    private static Thread[] threads() {
        Thread[] threads = new Thread[GROUP.activeCount() + 8];
        return Arrays.copyOf(threads, GROUP.enumerate(threads));
    }
}
