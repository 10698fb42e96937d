import js from "@eslint/js";

export default [
    js.configs.recommended,
    {
        rules: {
            // tsc finds these, and knows the browser's names.
            "no-undef": "off",
            eqeqeq: "error",
            "no-eval": "error",
            "no-new-func": "error",
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
            // What a bot wrote must stay text.
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
                { object: "document", property: "write" },
            ],
        },
    },
];
