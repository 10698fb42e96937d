/** A plug-in that loads what almost every one in Scala does: Predef, and the collections that parse a message. */
public class ControlFunction {
    public String respond(String message) throws ReflectiveOperationException {
        Class<?> type = Class.forName("scala.Predef$");
        Object predef = type.getField("MODULE$").get(null);
        Object[] pieces = message.split(",");
        Object wrapped = type.getMethod("wrapRefArray", Object[].class).invoke(predef, (Object) pieces);
        Object set = wrapped.getClass().getMethod("toSet").invoke(wrapped);
        return "Status(text=" + set.getClass().getMethod("size").invoke(set) + ")";
    }
}
