class Solution:
    def combinationSum(self, candidates, target):
        sorted(candidates)
        soluciones = []
        actual = []

        def buscar(inicio, total):
            if total == target:
                soluciones.append(actual[:])
                return
            for i in range(inicio, len(candidates)):
                c = candidates[i]
                if total + c > target:
                    break  # the rest are even bigger
                actual.append(c)
                total += c
                buscar(i, total)
                actual.pop()

        buscar(0, 0)
        return soluciones
