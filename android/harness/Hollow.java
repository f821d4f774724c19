import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Turns android.jar into stand-ins, whose every method calls {@code mancala.Framework.call}. They
 * keep Android 6's signatures, so a call that an old phone lacks fails here too, even through JNI.
 *
 * <p>Arguments: android.jar, the folder of android/later-api's classes, and the folder to write.
 */
public final class Hollow implements Opcodes {
    /** Later methods that the app reaches by name. Framework refuses them on an earlier version. */
    private static final String[][] LATER = {
        {"android/app/Activity", "getOnBackInvokedDispatcher", "()Landroid/window/OnBackInvokedDispatcher;"},
        {"android/app/NotificationManager", "createNotificationChannel", "(Landroid/app/NotificationChannel;)V"},
        {"android/app/NotificationManager", "areNotificationsEnabled", "()Z"},
        {"android/app/Notification$Builder", "setChannelId", "(Ljava/lang/String;)Landroid/app/Notification$Builder;"},
        {"android/view/accessibility/AccessibilityRecord", "setScrollDeltaY", "(I)V"},
    };

    public static void main(String[] arguments) throws Exception {
        Path out = Path.of(arguments[2]);
        try (ZipFile jar = new ZipFile(arguments[0]); var later = Files.walk(Path.of(arguments[1]))) {
            for (var entry : jar.stream().toList()) {
                if (entry.getName().matches("(android|javax/microedition)/.*\\.class")) {
                    write(jar.getInputStream(entry).readAllBytes(), out);
                }
            }
            for (Path file : later.filter(Files::isRegularFile).toList()) {
                write(Files.readAllBytes(file), out);
            }
        }
    }

    private static void write(byte[] original, Path out) throws Exception {
        ClassNode type = new ClassNode();
        new ClassReader(original).accept(type, ClassReader.SKIP_DEBUG);
        if ((type.access & (ACC_INTERFACE | ACC_ENUM)) == 0) {
            hollow(type);
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        Path file = out.resolve(type.name + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, writer.toByteArray());
    }

    private static void hollow(ClassNode type) {
        type.access &= ~ACC_ABSTRACT;
        type.fields.forEach(field -> field.access &= field.value == null ? ~ACC_FINAL : ~0);
        type.methods.removeIf(method -> method.name.matches("<clinit>|equals|hashCode|toString|finalize"));
        for (String[] later : LATER) {
            if (later[0].equals(type.name)) {
                type.methods.add(new MethodNode(ACC_PUBLIC, later[1], later[2], null, null));
            }
        }
        type.methods.forEach(method -> redirect(type, method));

        // Framework.make takes this constructor, for the objects that only Android can make.
        var bare = type.visitMethod(ACC_PUBLIC | ACC_SYNTHETIC, "<init>", "(Ljava/lang/Void;)V", null, null);
        boolean isRoot = !type.superName.startsWith("android/");
        bare.visitVarInsn(ALOAD, 0);
        if (!isRoot) {
            bare.visitInsn(ACONST_NULL);
        }
        bare.visitMethodInsn(INVOKESPECIAL, type.superName, "<init>", isRoot ? "()V" : "(Ljava/lang/Void;)V", false);
        bare.visitInsn(RETURN);
    }

    private static void redirect(ClassNode type, MethodNode method) {
        method.access &= ~(ACC_ABSTRACT | ACC_NATIVE);
        // A constructor keeps all up to the call of its parent's.
        boolean keeps = method.name.equals("<init>");
        for (var instruction : method.instructions.toArray()) {
            if (!keeps) {
                method.instructions.remove(instruction);
            }
            keeps &= !(instruction instanceof MethodInsnNode call && call.name.equals("<init>"));
        }
        GeneratorAdapter code = new GeneratorAdapter(method, method.access, method.name, method.desc);
        if ((method.access & ACC_STATIC) == 0) {
            code.loadThis();
        } else {
            code.visitInsn(ACONST_NULL);
        }
        code.push(Type.getObjectType(type.name));
        code.push(method.name);
        code.loadArgArray();
        String signature = "(Ljava/lang/Object;Ljava/lang/Class;Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/Object;";
        code.visitMethodInsn(INVOKESTATIC, "mancala/Framework", "call", signature, false);
        code.unbox(Type.getReturnType(method.desc));
        code.returnValue();
    }
}
