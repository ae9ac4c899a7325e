import java.util.*;

public class Permutations {
    static void permute(List<Integer> order, boolean[] used) {
        if (order.size() == used.length) System.out.println(order);
        for (int i = 0; i < used.length; i++) {
            if (used[i]) continue;
            used[i] = true;
            order.add(i);
            permute(order, used);
            order.remove(order.size() - 1);
            used[i] = false;
        }
    }

    public static void main(String[] args) {
        permute(new ArrayList<>(), new boolean[new Scanner(System.in).nextInt()]);
    }
}
